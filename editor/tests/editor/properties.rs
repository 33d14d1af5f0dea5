//! What holds for any sequence of edits.

use miau_editor::model::{Clip, Tool, Transform, Workbench};
use miau_engine::reaction::{Condition, Reaction, Selector};
use miau_engine::{Dir, Name};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::saving::ANNOTATED;
use crate::support::{original, saved_over};

#[derive(Clone, Debug)]
enum Act {
    Tool(Tool),
    Brush(&'static str, Dir, bool),
    Move(i32, i32),
    Press(bool),
    Release,
    Resize(Dir, i32),
    Transform(Transform),
    Paste,
    Other(u8),
    Hint(String),
    Label(usize),
}

fn acts() -> impl Strategy<Value = Vec<Act>> {
    let tools = [Tool::Brush, Tool::Eraser, Tool::Line, Tool::Rectangle, Tool::Fill, Tool::Eyedropper, Tool::Select];
    let (dir, names) = (|| select(Dir::ALL.to_vec()), vec!["wall", "ROCK", "IS", "gone", "GONE"]);
    let act = prop_oneof![
        2 => select(tools.to_vec()).prop_map(Act::Tool),
        2 => (select(names), dir(), any::<bool>()).prop_map(|(name, dir, stack)| Act::Brush(name, dir, stack)),
        6 => (-2..8, -2..8).prop_map(|(x, y)| Act::Move(x, y)),
        4 => any::<bool>().prop_map(Act::Press),
        2 => Just(Act::Release),
        1 => (dir(), -3..4).prop_map(|(edge, cells)| Act::Resize(edge, cells)),
        1 => select(vec![Transform::FlipAcross, Transform::FlipDown, Transform::Clockwise]).prop_map(Act::Transform),
        1 => Just(Act::Paste),
        4 => (0..7u8).prop_map(Act::Other),
        1 => "[a-c\"'\\\\#\n é]{0,6}".prop_map(Act::Hint),
        1 => (0..2usize).prop_map(Act::Label),
    ];
    prop::collection::vec(act, 0..60)
}

fn perform(acts: Vec<Act>) -> Workbench {
    let mut bench = Workbench::new(original(ANNOTATED).draft);
    for (serial, act) in acts.into_iter().enumerate() {
        let cursor = bench.cursor();
        match act {
            Act::Tool(tool) => bench.choose_tool(tool),
            Act::Brush(name, facing, stack) => {
                bench.choose_brush(if name.starts_with(char::is_uppercase) {
                    Name::word(name)
                } else {
                    Name::object(name)
                });
                (bench.facing, bench.stack) = (facing, stack);
            }
            Act::Move(x, y) => bench.move_to((x, y)),
            Act::Press(erase) => bench.press(erase),
            Act::Release => bench.release(),
            Act::Resize(edge, cells) if serial % 2 == 0 => _ = bench.document.edit(|draft| draft.resize(edge, cells)),
            Act::Resize(edge, cells) => _ = bench.drag_edge(edge, cells),
            Act::Transform(turn) => bench.turn(turn, &|_| true),
            Act::Paste => {
                bench.paste(Clip { piece: original("map = 'rock+IS . flag<'").draft.grid, nouns: Default::default() })
            }
            Act::Other(0) => bench.undo(),
            Act::Other(1) => bench.redo(),
            Act::Other(2) => bench.lift(),
            Act::Other(3) => bench.delete(),
            Act::Other(4) => bench.document.edit(|draft| draft.keys_mut().hidden.reverse()),
            Act::Other(5) => _ = bench.document.edit(|draft| draft.keys_mut().hidden.pop()),
            Act::Other(_) => bench.document.edit(|draft| {
                let condition = Condition { object: Some(Selector::named("rock")), ..Condition::default() };
                draft.keys_mut().hidden.push(Reaction { id: format!("r{serial}"), condition, ..Reaction::default() });
            }),
            Act::Hint(hint) => bench.document.edit(|draft| draft.keys_mut().hints = vec![hint]),
            Act::Label(place) => bench.document.edit(|draft| {
                let mut stack = draft.grid.at(cursor).to_vec();
                stack.get_mut(place).into_iter().for_each(|thing| thing.label = Some(format!("l{serial}")));
                draft.grid.set(cursor, stack);
            }),
        }
    }
    bench.release();
    bench.cancel();
    bench
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_edits_all_undone_give_the_first_document_and_redone_the_last(acts in acts()) {
        let mut bench = perform(acts);
        let (last, mut steps) = (bench.draft().clone(), 0);
        while bench.document.can_undo() {
            bench.undo();
            steps += 1;
        }
        prop_assert_eq!(saved_over(ANNOTATED, bench.draft().clone()), ANNOTATED);
        (0..steps).for_each(|_| bench.redo());
        prop_assert_eq!(bench.draft(), &last);
    }

    #[test]
    fn save_then_load_gives_the_same_level_with_its_comments(acts in acts()) {
        let draft = perform(acts).draft().clone();
        let saved = saved_over(ANNOTATED, draft.clone());
        prop_assert_eq!(original(&saved).draft.to_file(), draft.to_file(), "{}", saved);
        for kept in ["# About the file.", "# working title", "mood = \"tense\"", "# who", "# the board", "[notes]"] {
            prop_assert!(saved.contains(kept), "{} is not in:\n{}", kept, saved);
        }
    }
}

//! The tools, on the workbench alone.

use miau_editor::model::{Clip, Region, Tool, Transform, Workbench};
use miau_engine::reaction::Destination;
use miau_engine::{Dir, Name, Pos};

use crate::support::{core, original, picture};

fn bench(map: &str) -> Workbench {
    Workbench::new(original(&format!("map = '''\n{}'''", map.replace(" / ", "\n"))).draft)
}

fn drag(bench: &mut Workbench, tool: Tool, path: &[(i32, i32)]) -> String {
    bench.choose_tool(tool);
    bench.move_to(path[0]);
    bench.press(false);
    path.iter().for_each(|&spot| bench.move_to(spot));
    bench.release();
    picture(bench.draft())
}

#[test]
fn a_fast_stroke_has_no_gaps_and_is_one_step() {
    let mut bench = bench(". . . . / . . . .");
    assert_eq!(drag(&mut bench, Tool::Brush, &[(0, 0), (3, 0), (3, 9)]), "wall wall wall wall / . . . wall");
    bench.undo();
    assert_eq!(picture(bench.draft()), ". . . . / . . . .");
    assert!(!bench.document.can_undo());
}

#[test]
fn a_shape_leaves_no_trace_of_where_it_was_dragged() {
    let mut bench = bench(". . . / . rock . / . . .");
    assert_eq!(drag(&mut bench, Tool::Line, &[(0, 0), (2, 2), (2, 0)]), "wall wall wall / . rock . / . . .");
    assert_eq!(
        drag(&mut bench, Tool::Rectangle, &[(0, 0), (1, 1), (9, 9)]),
        "wall wall wall / wall rock wall / wall wall wall"
    );
}

#[test]
fn fill_stops_at_other_things() {
    assert_eq!(drag(&mut bench(". rock . / . . rock"), Tool::Fill, &[(0, 0)]), "wall rock . / wall wall rock");
}

#[test]
fn stacking_adds_and_erases_once_a_stroke() {
    let mut bench = bench("rock+flag .");
    (bench.stack, bench.facing) = (true, Dir::Up);
    assert_eq!(drag(&mut bench, Tool::Brush, &[(0, 0), (1, 0), (0, 0)]), "rock+flag+wall^ wall^");
    assert_eq!(drag(&mut bench, Tool::Eraser, &[(0, 0), (1, 0), (0, 0)]), "rock+flag .");
}

#[test]
fn the_eyedropper_goes_down_a_stack() {
    let mut bench = bench("rock<+FLAG");
    bench.pick();
    assert_eq!(bench.brush, Name::word("flag"));
    bench.pick();
    assert_eq!((bench.brush, bench.facing), (Name::object("rock"), Dir::Left));
}

#[test]
fn a_selection_that_is_dragged_past_the_edge_loses_nothing() {
    let mut bench = bench("rock flag . / . . .");
    drag(&mut bench, Tool::Select, &[(0, 0), (1, 0)]);
    assert_eq!(drag(&mut bench, Tool::Select, &[(0, 0), (9, 9)]), ". . . / . rock flag");
}

#[test]
fn flipping_and_rotating_turn_objects_and_grow_a_board_that_is_too_small() {
    let mut bench = bench("rock IS flag^");
    bench.select(Some(bench.grid().whole()));
    bench.turn(Transform::FlipAcross, &|_| true);
    assert_eq!(picture(bench.draft()), "flag^ IS rock<");
    bench.turn(Transform::Clockwise, &|_| true);
    assert_eq!(picture(bench.draft()), "flag . . / IS . . / rock^ . .");
}

#[test]
fn the_clipboard_survives_a_chat_and_a_cut_keeps_its_labels() {
    let text = "map = '. . ROCK'\nobjects = [{ x = 1, y = 0, noun = 'rock', id = 'door' }]";
    let mut bench = Workbench::new(original(text).draft);
    bench.select(Some(Region::between(Pos::new(1, 0), Pos::new(2, 0))));
    let clip = bench.copy();
    let copied = clip.to_text();
    assert_eq!(copied, "rock ROCK\n");
    bench.delete();
    let (catalog, keys) = (core(), bench.draft().keys.clone());
    let parsed = Clip::parse(&format!("```\r\n  {copied}```"), &keys, &catalog, None).unwrap();
    assert_eq!(parsed.piece, clip.piece.unlabelled());
    bench.paste(clip);
    bench.press(false);
    assert_eq!(picture(bench.draft()), "rock ROCK .");
    assert_eq!(bench.grid().at(Pos::new(0, 0))[0].label.as_deref(), Some("door"));
}

#[test]
fn undo_across_a_resize_brings_back_what_was_cut_off_and_where_teleports_led() {
    let text = "map = 'rock . flag'\ninitial = [{ effect = 'teleport_player', params = { to = [2, 0] } }]";
    let mut bench = Workbench::new(original(text).draft);
    let first = bench.draft().clone();
    drag(&mut bench, Tool::Brush, &[(1, 0)]);
    bench.drag_edge(Dir::Left, -2);
    bench.drag_edge(Dir::Left, -1);
    bench.release();
    assert_eq!(picture(bench.draft()), "wall flag");
    assert_eq!(bench.draft().keys.initial[0].params.to, Some(Destination::Cell(Pos::new(1, 0))));
    bench.undo();
    assert_eq!(picture(bench.draft()), "rock wall flag");
    bench.undo();
    assert_eq!(*bench.draft(), first);
    bench.redo();
    bench.redo();
    assert_eq!(picture(bench.draft()), "wall flag");
}

//! A save changes the author's text only where the level has changed.

use miau_editor::model::{Draft, Thing, Transform};
use miau_engine::catalog::NounDef;
use miau_engine::reaction::{Effect, Reaction, Trigger};
use miau_engine::{Dir, Name, Pos};

use crate::support::{original, saved_over};

pub const ANNOTATED: &str = r##"# About the file.
name   = 'Tripwire'  # working title
# About the hint.
hint = "Careful"
mood = "tense"
legend = { "#" = "wall" }
given = [
  # who
  "MIAU IS YOU",
  "FLAG IS WIN",
]
width = 4
map = """
# miau blue
. red
"""  # the board
objects = [
  # the goal
  { x = 3, y = 1, noun = "flag", note = "mine" },
]

# The first rule.
[[hidden]]
trigger = "player_touch" # on arrival
effect = "become_dangerous"
target = "red"
[hidden.condition]
object = "blue"

# The second rule.
[[hidden]]
trigger = "player_touch"
condition = { objectKind = "red" }
effect = "disappear"

[notes]
todo = "harder"
"##;

fn edited(text: &str, change: impl FnOnce(&mut Draft)) -> String {
    let mut draft = original(text).draft;
    change(&mut draft);
    let saved = saved_over(text, draft.clone());
    assert_eq!(original(&saved).draft.to_file(), draft.to_file(), "{saved}");
    saved
}

fn rock() -> Vec<Thing> {
    vec![Thing::new(Name::object("rock"), Dir::Right)]
}

#[test]
fn an_unchanged_level_keeps_every_byte() {
    assert_eq!(edited(ANNOTATED, |_| {}), ANNOTATED);
}

#[test]
fn a_changed_key_keeps_its_comment_and_the_map_stays_as_it_was_typed() {
    let saved = edited(ANNOTATED, |draft| draft.keys_mut().name = Some("Trap".into()));
    assert_eq!(saved, ANNOTATED.replace("'Tripwire'", "\"Trap\""));
}

#[test]
fn a_changed_board_is_aligned_and_all_else_stays() {
    let saved = edited(ANNOTATED, |draft| draft.grid.set(Pos::new(0, 1), rock()));
    assert_eq!(saved, ANNOTATED.replace("# miau blue\n. red\n", "#    miau blue .\nrock red  .    .\n"));
}

#[test]
fn a_new_key_takes_its_usual_place_and_a_removed_one_leaves_its_comment() {
    let saved =
        edited(ANNOTATED, |draft| (draft.keys_mut().author, draft.keys_mut().hints) = (Some("Me".into()), Vec::new()));
    assert_eq!(saved, ANNOTATED.replace("hint = \"Careful\"\n", "").replace("legend =", "author = \"Me\"\nlegend ="));
}

#[test]
fn comments_move_with_their_rules() {
    let saved = edited(ANNOTATED, |draft| {
        let keys = draft.keys_mut();
        keys.hidden.swap(0, 1);
        keys.hidden[1].action.effect = Effect::BecomeSafe;
        keys.hidden.push(Reaction { id: "new".into(), trigger: Trigger::Turn, ..Reaction::default() });
        keys.given.push("WALL IS STOP".into());
    });
    let place = |text: &str| saved.find(text).unwrap_or_else(|| panic!("{text} is not in:\n{saved}"));
    assert!(place("# The second rule.") < place("# The first rule.") && place("# on arrival") < place("id = \"new\""));
    assert!(place("id = \"new\"") < place("[notes]") && place("# who") < place("\n  \"WALL IS STOP\",\n]"));
}

#[test]
fn a_key_under_another_spelling_is_not_written_twice() {
    let saved = edited(ANNOTATED, |draft| draft.keys_mut().hidden[1].condition.object = None);
    assert!(saved.contains("# About the hint.") && saved.contains("[notes]"), "{saved}");
    let saved = edited("map = 'jelly'\n[nouns]\nJelly = '🪼'\n", |draft| {
        draft.keys_mut().nouns.insert("jelly".into(), NounDef::with_emoji("🍮"));
    });
    assert_eq!(saved.to_lowercase().matches("jelly").count(), 2, "{saved}");
}

#[test]
fn an_object_that_cannot_be_read_costs_no_other_its_place() {
    let text = "map = 'wall . .'\nobjects = [{ x = 2, y = 0, noun = 'flag' }, { x = 'left' }]\n";
    assert!(edited(text, |draft| draft.grid.set(Pos::new(1, 0), rock())).contains("wall"));
}

#[test]
fn entries_that_cannot_be_read_stay_with_all_comments_when_their_list_changes() {
    let text = "map = 'wall . rock'\n\n# Off the board.\n[[objects]]\nx = 9\ny = 0\nnoun = 'flag'\n\n\
        # One.\n[[hidden]]\ntrigger = 'turn'\neffect = 'teleport_player'\nparams = { to = [2, 0] }\n\n\
        # Two.\n[[hidden]]\ntrigger = 'turn'\neffect = 'dissapear'\n\n\
        # Three.\n[[hidden]]\ntrigger = 'turn'\neffect = 'reverse_gravity'\n";
    let wider = edited(text, |draft| _ = draft.resize(Dir::Left, 1));
    assert_eq!(wider, text.replace("'wall . rock'", "\"\"\"\n. wall . rock\n\"\"\"").replace("[2, 0]", "[3, 0]"));
    let emptied = edited(text, |draft| draft.keys_mut().hidden.clear());
    assert!(
        emptied.ends_with("# Two.\n[[hidden]]\ntrigger = 'turn'\neffect = 'dissapear'\nid = \"rule-2\"\n"),
        "{emptied}"
    );
}

#[test]
fn a_map_that_is_a_list_of_rows_stays_one_with_its_comments() {
    let text = "map = [ # rows\n  'miau . ', # the lane\n  # below\n  '. flag' # the goal\n]\n";
    let painted = edited(text, |draft| draft.grid.set(Pos::new(0, 1), rock()));
    assert_eq!(painted, "map = [ # rows\n  \"miau .\", # the lane\n  # below\n  \"rock flag\" # the goal\n]\n");
    let taller = edited(text, |draft| _ = draft.resize(Dir::Up, 1));
    assert!(taller.contains("# rows\n  \".    .\",\n  \"miau .\", # the lane\n"), "{taller}");
}

#[test]
fn a_remark_after_an_entry_stays_with_that_entry() {
    let text = "map = '.'\ngiven = [\n  'MIAU IS YOU', # who\n  'FLAG IS WIN', # goal\n  'WALL IS STOP', # walls\n]\n";
    let saved = edited(text, |draft| _ = draft.keys_mut().given.remove(1));
    assert_eq!(saved, text.replace("  'FLAG IS WIN', # goal\n", ""));
    let saved = edited(text, |draft| {
        draft.keys_mut().given = ["FLAG IS WIN", "WALL IS STOP", "ROCK IS PUSH"].map(String::from).into()
    });
    assert!(
        saved.ends_with("[\n  'FLAG IS WIN', # goal\n  'WALL IS STOP', # walls\n  \"ROCK IS PUSH\",\n]\n"),
        "{saved}"
    );
}

#[test]
fn a_rows_remark_follows_it_through_a_resize_and_a_flip() {
    let text = "map = [\n  '. .', # above\n  'miau .', # cat\n  '. .', # below\n  '. .', # last\n]\n";
    let grown = edited(text, |draft| _ = (draft.resize(Dir::Up, 1), draft.resize(Dir::Left, 1)));
    assert!(grown.contains("[\n  \". .    .\",\n  \". .    .\", # above\n  \". miau .\", # cat\n"), "{grown}");
    let flipped = edited(text, |draft| draft.grid = draft.grid.turned(Transform::FlipDown, &|_| false));
    assert!(flipped.contains("# last\n  \".    .\", # below\n  \"miau .\", # cat\n"), "{flipped}");
}

#[test]
fn listed_things_that_all_move_keep_their_own_remarks_and_get_no_map() {
    let rock = |x: u8, remark: &str| format!("  {{ x = {x}, y = 0, noun = 'rock' }}, # {remark}\n");
    let text =
        |x: u8| format!("width = {}\nheight = 1\nobjects = [\n{}{}]\n", x + 2, rock(x, "one"), rock(x + 1, "two"));
    assert_eq!(edited(&text(0), |draft| _ = draft.resize(Dir::Left, 1)), text(1));
}

#[test]
fn a_map_in_layers_keeps_its_ages_and_stays_a_map() {
    let text = "format = 2\norder = 'columns'\nmap = \"\"\"\n.+flag miau\nmiau+flag .\n\"\"\"\n";
    let saved = edited(text, |draft| draft.grid.set(Pos::new(1, 1), [rock(), rock()].concat()));
    let pieces = original(&saved).draft.to_file().pieces;
    let names: Vec<String> = pieces.iter().map(|piece| piece.name.to_string()).collect();
    assert_eq!(names, ["miau", "miau", "rock", "flag", "flag", "rock"]);
    assert!(saved.contains(".+flag") && !saved.contains("objects"), "{saved}");
}

//! Keys, pointer, forms and the verdict.

use egui::{Event, Key, Modifiers, pos2, vec2};
use egui_kittest::kittest::Queryable;
use miau_engine::reaction::{Destination, Effect, Selector, Trigger};
use miau_engine::{Name, Pos, Size};
use strum::VariantArray;

use crate::support::{Desk, WINNABLE, stroke};

const EMPTY: &str = "map = '''\n. . . .\n. . . .\n. . . .'''";
const CTRL: Modifiers = Modifiers::COMMAND;

#[test]
fn a_level_is_made_and_proved_from_the_keyboard_alone() {
    let mut desk = Desk::with(EMPTY);
    for sentence in ["tmiau is you", "tflag is win"] {
        desk.type_text(sentence);
        [Key::Enter, Key::Enter, Key::ArrowDown].into_iter().for_each(|key| desk.key(key));
    }
    desk.type_text("1 ");
    desk.type_text("/fla");
    [Key::Enter, Key::ArrowRight, Key::ArrowRight, Key::Space].into_iter().for_each(|key| desk.key(key));
    assert_eq!(desk.picture(), "MIAU IS YOU . / FLAG IS WIN . / miau . flag .");
    assert_eq!(desk.verdict(), "Solvable in 2");
    assert!(desk.shows("FLAG IS WIN") && desk.shows("without changing any rule"));
}

#[test]
fn a_sentence_is_stamped_down_and_an_unknown_word_is_refused_with_a_guess() {
    let mut desk = Desk::with(EMPTY);
    desk.type_text("twall is sto");
    desk.key(Key::Enter);
    assert!(desk.shows("did you mean `STOP`"));
    desk.type_text("p");
    [Key::Enter, Key::O].into_iter().for_each(|key| desk.key(key));
    desk.click_cell(1, 2);
    assert_eq!(desk.picture(), ". WALL . . / . IS . . / . STOP . .");
}

#[test]
fn a_stale_verdict_is_never_shown() {
    let mut desk = Desk::with(WINNABLE);
    assert_eq!(desk.verdict(), "Solvable in 3");
    desk.0.input_mut().events.extend(stroke(Modifiers::NONE, Key::Delete));
    desk.0.step();
    assert!(desk.shows("Still searching") && !desk.shows("Solvable"));
    assert_eq!(desk.verdict(), "Not finished yet");
}

#[test]
fn a_level_that_is_being_begun_gets_advice_and_no_errors() {
    let mut desk = Desk::new();
    assert_eq!(desk.verdict(), "Not finished yet");
    assert!(desk.shows("needs a player") && desk.shows("needs a goal") && !desk.shows("✘"));
    desk.open("levels/b.toml", "given = ['MIAU IS YOU']\nmap = 'miau flag'");
    desk.verdict();
    assert!(!desk.shows("needs a player") && desk.shows("needs a goal") && !desk.shows("✘"));
    desk.open("levels/c.toml", "given = ['MIAU IS YOU', 'FLAG IS WIN', 'WALL IS STOP']\nmap = 'miau wall flag'");
    assert!(desk.verdict() == "Unsolvable" && desk.shows("✘"));
}

#[test]
fn a_level_with_no_blind_route_shows_nothing_as_refuted() {
    let rule =
        "{ trigger = 'player_touch', condition.object = 'blue', effect = 'teleport_player', params.to = [3, 0] }";
    let given = "given = ['MIAU IS YOU', 'FLAG IS WIN', 'WALL IS STOP']";
    let mut desk = Desk::with(&format!("{given}\nmap = 'miau blue wall . flag'\nhidden = [{rule}]"));
    assert_eq!(desk.verdict(), "Solvable in 2");
    assert!(desk.shows("there is none") && !desk.shows("refuted"));
}

#[test]
fn arrows_end_where_the_solution_crosses_its_own_way() {
    // The cat must push FLAG to the right, and come back the same way.
    let given = "given = ['MIAU IS YOU', 'WALL IS STOP']";
    let mut desk = Desk::with(&format!("{given}\nmap = 'flag miau . . FLAG . IS WIN'"));
    assert_eq!(desk.verdict(), "Solvable in 7");
    let route = desk.editor().verdict().route().unwrap().clone();
    assert_eq!([0, 3, 7].map(|first| route.next_moves(first)), [0..5, 3..7, 7..7]);
}

#[test]
fn a_large_board_catches_up_in_the_background() {
    let mut desk = Desk::with(&format!("width = 100\nheight = 100\n{WINNABLE}"));
    assert_eq!(desk.verdict(), "Solvable in 3");
    desk.key(Key::Delete);
    assert_eq!(desk.verdict(), "Not finished yet");
    assert_eq!(desk.editor().board().state().entities().count(), 1);
}

#[test]
fn the_solution_is_stepped_through_without_touching_the_draft() {
    let mut desk = Desk::with(WINNABLE);
    desk.verdict();
    desk.type_text("....,");
    assert_eq!(desk.editor().board().inputs().len(), 2);
    desk.click_cell(0, 1);
    assert!(desk.editor().board().inputs().is_empty() && !desk.editor().is_unsaved());
}

#[test]
fn typing_in_a_field_is_one_step_and_never_a_shortcut() {
    let mut desk = Desk::with(WINNABLE);
    let first = desk.editor().draft().clone();
    desk.click("Level");
    desk.0.get_all_by_role(egui::accesskit::Role::TextInput).nth(2).unwrap().simulate_click();
    desk.frames();
    desk.type_text("next 1");
    desk.type_text(" box?");
    [Key::Backspace, Key::Escape].into_iter().for_each(|key| desk.key(key));
    assert_eq!(desk.editor().draft().keys.name.as_deref(), Some("next 1 box"));
    assert!(desk.editor().draft().grid == first.grid && !desk.shows("Save first?"));
    desk.chord(CTRL, Key::Z);
    assert_eq!(*desk.editor().draft(), first);
}

#[test]
fn an_added_sentence_takes_the_keys_and_file_shortcuts_work_from_a_field() {
    let mut desk = Desk::with(WINNABLE);
    desk.0.set_size(vec2(1200.0, 1400.0));
    desk.frames();
    desk.click("Level");
    desk.click("Add a sentence");
    desk.type_text("rock is push");
    assert_eq!(desk.editor().draft().keys.given[2], "rock is push");
    for (key, dialog) in [(Key::P, "Save into a mod"), (Key::O, "Open a level"), (Key::G, "Generate a starting")] {
        desk.0.get_all_by_role(egui::accesskit::Role::MultilineTextInput).last().unwrap().simulate_click();
        desk.frames();
        desk.chord(CTRL, key);
        desk.type_text("x");
        assert!(desk.shows(dialog) && desk.editor().draft().keys.hints.is_empty(), "{dialog}");
        desk.key(Key::Escape);
    }
}

#[test]
fn no_number_of_escapes_closes_the_editor() {
    let mut desk = Desk::with(WINNABLE);
    (0..5).for_each(|_| desk.key(Key::Escape));
    assert!(desk.0.state().requests.is_empty());
    desk.key(Key::Enter);
    assert!(matches!(desk.0.state().requests[..], [miau_editor::Request::Leave]));
}

#[test]
fn an_error_goes_once_its_cause_is_mended() {
    let mut desk = Desk::with(EMPTY);
    desk.type_text("tjelly is you");
    desk.key(Key::Enter);
    assert!(desk.shows("`JELLY`"));
    desk.click("Add a noun (N)");
    desk.key(Key::Enter);
    assert!(desk.shows("expected a name"));
    desk.type_text("jelly");
    assert!(!desk.shows("expected a name"));
    desk.key(Key::Enter);
    assert!(!desk.shows("`JELLY`"));
}

#[test]
fn a_paste_brings_the_nouns_that_it_uses_in_one_step() {
    let mut source = Desk::with("nouns = { jelly = '🪼', rock = '🥔', unused = '🧦' }\nmap = 'JELLY rock'");
    source.chord(CTRL, Key::A);
    source.send([Event::Copy]);
    let mut desk = Desk::with(EMPTY);
    desk.send([Event::Paste(source.0.state().clipboard.clone())]);
    desk.click_cell(0, 0);
    assert!(desk.picture().starts_with("JELLY rock ."));
    let nouns = desk.editor().draft().keys.nouns.clone();
    assert_eq!((nouns.len(), nouns["jelly"].emoji.as_deref()), (1, Some("🪼")));
    desk.chord(CTRL, Key::Z);
    assert!(!desk.editor().is_unsaved());
}

#[test]
fn a_paste_brings_a_nouns_picture_under_a_name_that_is_free() {
    let mut desk = Desk::new();
    let add_noun = |desk: &mut Desk, noun: &str| {
        desk.disk().files.insert("levels/arms.svg".into(), format!("<svg id='{noun}'/>"));
        desk.key(Key::N);
        desk.type_text(noun);
        ["Use a picture file…", "arms.svg", "Add"].into_iter().for_each(|label| desk.click(label));
    };
    add_noun(&mut desk, "crest");
    desk.click_cell(0, 0);
    desk.send([Event::Copy]);
    desk.chord(CTRL, Key::N);
    desk.click("Discard the changes");
    add_noun(&mut desk, "badge");
    desk.send([Event::Paste(desk.0.state().clipboard.clone())]);
    desk.click_cell(0, 0);
    let image = desk.editor().draft().keys.nouns["crest"].image.clone().unwrap();
    assert_eq!((image.path.as_str(), &*image.bytes), ("arms-2.svg", &b"<svg id='crest'/>"[..]));
}

#[test]
fn undo_is_the_key_that_types_z_wherever_that_is() {
    let mut desk = Desk::with(EMPTY);
    for place in [Key::W, Key::Y] {
        desk.click_cell(0, 0);
        desk.send([Event::Key {
            key: Key::Z,
            physical_key: Some(place),
            pressed: true,
            repeat: false,
            modifiers: CTRL,
        }]);
        assert!(!desk.editor().is_unsaved());
    }
}

#[test]
fn a_touchpad_zooms_by_how_far_it_scrolls() {
    let mut desk = Desk::with(&format!("width = 9\n{EMPTY}"));
    let before = desk.editor().camera();
    let scroll =
        Event::MouseWheel { unit: egui::MouseWheelUnit::Point, delta: vec2(0.0, 2.0), modifiers: Modifiers::NONE };
    desk.send([Event::PointerMoved(before.origin)].into_iter().chain(vec![scroll; 25]));
    // 50 points are a notch and a quarter, which is 1.26 times.
    let zoomed = desk.editor().camera().cell / before.cell;
    assert!((1.15..1.35).contains(&zoomed), "{zoomed}");
}

#[test]
fn a_digit_key_that_types_a_sign_is_only_that_sign() {
    let mut desk = Desk::with(EMPTY);
    let [down, up] = stroke(Modifiers::NONE, Key::Num6);
    let before = desk.editor().camera().cell;
    desk.send([down, Event::Text("-".into()), up]);
    assert!(desk.editor().camera().cell < before && desk.editor().workbench().brush == Name::object("wall"));
}

#[test]
fn a_click_on_a_panel_or_one_that_closes_a_menu_never_paints() {
    let mut desk = Desk::with(EMPTY);
    desk.type_text("++++++");
    let board = desk.editor().camera().cell_rect(Pos::new(1, 1)).center();
    desk.drag_points(pos2(700.0, 520.0), board);
    desk.click("File");
    desk.drag_points(pos2(520.0, 400.0), pos2(520.0, 400.0));
    assert!(!desk.editor().is_unsaved());
    desk.drag_points(pos2(520.0, 400.0), pos2(520.0, 400.0));
    assert!(desk.editor().is_unsaved());
}

#[test]
fn a_board_is_resized_by_its_grips_and_by_keys() {
    let mut desk = Desk::with(WINNABLE);
    let camera = desk.editor().camera();
    let grip = camera.origin + vec2(2.0 * camera.cell, -14.0);
    desk.drag_points(grip, grip - vec2(0.0, camera.cell));
    desk.chord(CTRL, Key::ArrowLeft);
    desk.chord(CTRL | Modifiers::SHIFT, Key::ArrowUp);
    assert_eq!(desk.picture(), ". . . . . / . miau . . flag");
    desk.chord(CTRL, Key::Z);
    assert_eq!(desk.editor().draft().grid.size(), Size::new(5, 3));
}

#[test]
fn pasted_map_text_lands_where_it_is_put_down() {
    let mut desk = Desk::with(EMPTY);
    desk.send([Event::Paste("rock+ROCK . flag<".into())]);
    desk.click_cell(3, 1);
    assert_eq!(desk.picture(), ". . . . / . rock+ROCK . flag< / . . . .");
}

#[test]
fn cells_pasted_from_a_spreadsheet_keep_their_columns() {
    let mut desk = Desk::with(EMPTY);
    desk.send([Event::Paste("\t\t\t\n\tmiau\t\tflag\nrock\t\t\t\n".into())]);
    desk.click_cell(0, 0);
    assert_eq!(desk.picture(), ". . . . / . miau . flag / rock . . .");
}

#[test]
fn arrows_and_summaries_are_the_engines_own_reading_of_a_rule() {
    let rule = "{ trigger = 'player_touch', condition.object = 'blue', effect = 'become_dangerous', target = { is = 'any', not = ['player', 'blue'] } }";
    let first = "{ effect = 'move_exit', target = 'flag', params.to = [1, 0] }";
    let mut desk = Desk::with(&format!("given = ['MIAU IS YOU']\nmap = 'miau blue rock flag'\nhidden = [{rule}]"));
    let link = desk.editor().preview().links[0].clone();
    assert_eq!((link.causes, link.targets), (vec![Pos::new(1, 0)], vec![Pos::new(2, 0), Pos::new(3, 0)]));
    desk.open("levels/b.toml", &format!("map = 'miau . flag'\ninitial = [{first}]"));
    desk.click("Hidden");
    assert!(desk.shows("At first, flag jumps to another place."));
}

#[test]
fn a_noun_is_added_with_the_emoji_of_its_name() {
    let mut desk = Desk::with(EMPTY);
    desk.key(Key::N);
    desk.type_text("jellyfish");
    desk.key(Key::Enter);
    assert_eq!(desk.editor().draft().keys.nouns["jellyfish"].emoji.as_deref(), Some("🪼"));
    assert_eq!(desk.editor().workbench().brush, Name::object("jellyfish"));
}

#[test]
fn the_inspector_reorders_a_stack() {
    let mut desk = Desk::with("map = 'rock+flag'");
    desk.click("Cell");
    desk.click("Raise");
    assert_eq!(desk.picture(), "flag+rock");
}

#[test]
fn two_things_with_one_label_keep_the_level_from_loading_as_its_file_would() {
    let mut desk = Desk::with(&format!("{WINNABLE}objects = [{{ x = 0, y = 1, noun = 'rock', id = 'a' }}]"));
    desk.editor()
        .workbench()
        .document
        .edit(|draft| draft.grid.set(Pos::new(1, 1), draft.grid.at(Pos::new(0, 1)).into()));
    assert_eq!(desk.verdict(), "Does not load");
}

#[test]
fn a_teleport_is_made_from_menus_and_aimed_on_the_board() {
    let mut desk = Desk::with(&WINNABLE.replace("miau . .", "miau blue ."));
    desk.click("Hidden");
    desk.click("Add a hidden rule");
    desk.choose("become dangerous", "teleport player");
    desk.click_cell(3, 0);
    let rule = desk.editor().draft().keys.hidden[0].clone();
    assert_eq!(rule.condition.object, Some(Selector::named("blue")));
    assert_eq!(rule.action.params.to, Some(Destination::Cell(Pos::new(3, 0))));
    assert_eq!(desk.verdict(), "Solvable in 1");
    let link = &desk.editor().preview().links[0];
    assert_eq!((&link.causes[..], &link.targets[..]), (&[Pos::new(1, 0)][..], &[Pos::new(3, 0)][..]));
    assert!(desk.shows("✔ proved"));
}

#[test]
fn a_rule_is_renamed_with_its_mentions_by_way_of_an_id_that_is_taken() {
    let rule = |id: &str, trigger: &str| format!("[[hidden]]\nid = '{id}'\n{trigger}\neffect = 'reverse_gravity'\n");
    let (first, second) = ("trigger = 'turn'", "trigger = 'rule_fired'\ncondition = { rule = 'a', after = 'a' }");
    let mut desk = Desk::with(&format!("{WINNABLE}{}{}", rule("a", first), rule("ab", second)));
    desk.0.set_size(vec2(1200.0, 1400.0));
    desk.frames();
    desk.click("Hidden");
    desk.0.get_by_label_contains("▸ 1.").simulate_click();
    desk.frames();
    desk.0.get_all_by_role(egui::accesskit::Role::TextInput).last().unwrap().simulate_click();
    desk.frames();
    desk.type_text("b");
    assert!(desk.shows("Another rule has this id.") && !desk.editor().is_unsaved());
    desk.type_text("c");
    let rules = &desk.editor().draft().keys.hidden;
    assert_eq!([&rules[0].id, &rules[1].id, &rules[1].condition.after[0]], ["abc", "ab", "abc"]);
    assert_eq!(rules[1].condition.rule.as_deref(), Some("abc"));
}

const GATED: &str = "given = ['MIAU IS YOU', 'ROCK IS MOVE']\nmap = 'miau wall rock .'
    objects = [{ x = 0, y = 0, noun = 'flag', id = 'a' }, { x = 3, y = 0, noun = 'flag', id = 'b' }]
    hidden = [{ trigger = 'turn', target = '#a', effect = 'move_exit', params = { to = [3, 0] } }]";

#[test]
fn a_rule_follows_a_label_that_is_cleared_and_retyped_by_way_of_another() {
    let mut desk = Desk::with(GATED);
    desk.click("Cell");
    desk.0
        .get_all_by_role(egui::accesskit::Role::TextInput)
        .find(|it| it.value().as_deref() == Some("a"))
        .unwrap()
        .simulate_click();
    desk.frames();
    desk.key(Key::Backspace);
    ["b", "c"].into_iter().for_each(|letter| desk.type_text(letter));
    assert_eq!(desk.editor().draft().keys.hidden[0].action.target, Some(Selector::named("#bc")));
}

#[test]
fn a_flip_takes_teleports_along_and_turns_only_what_has_a_facing() {
    let mut desk = Desk::with(GATED);
    desk.chord(CTRL, Key::A);
    desk.key(Key::X);
    assert!(desk.picture().starts_with("flag rock< wall miau"), "{}", desk.picture());
    assert_eq!(desk.editor().draft().keys.hidden[0].action.params.to, Some(Destination::Cell(Pos::new(0, 0))));
}

#[test]
fn a_menu_of_a_form_is_worked_with_keys() {
    let mut desk = Desk::with(WINNABLE);
    desk.click("Hidden");
    desk.click("Add a hidden rule");
    desk.0.get_all_by_value("player touch").next().unwrap().focus();
    desk.frames();
    for key in [Key::Enter, Key::ArrowDown, Key::ArrowDown, Key::Enter] {
        desk.key(key);
    }
    assert_eq!(desk.editor().draft().keys.hidden[0].trigger, Trigger::DeathCount);
    assert!(desk.0.get_all_by_value("death count").any(|menu| menu.is_focused()));
}

#[test]
fn every_trigger_and_effect_of_the_menus_gives_a_level_that_loads() {
    let mut desk = Desk::with(&WINNABLE.replace("miau . .", "miau blue ."));
    desk.0.set_size(vec2(1200.0, 1400.0));
    desk.frames();
    desk.click("Hidden");
    (0..2).for_each(|_| desk.click("Add a hidden rule"));
    let effects = Effect::VARIANTS.iter().map(|effect| ("effect", effect.to_string()));
    for (key, wanted) in effects.chain(Trigger::VARIANTS.iter().map(|trigger| ("trigger", trigger.to_string()))) {
        let shown = |desk: &mut Desk| {
            let rule = &desk.editor().draft().keys.hidden[1];
            if key == "effect" { rule.action.effect.to_string() } else { rule.trigger.to_string() }
        };
        let before = shown(&mut desk);
        desk.choose(&before.replace('_', " "), &wanted.replace('_', " "));
        assert_eq!((shown(&mut desk), &desk.editor().preview().problems), (wanted, &Vec::new()));
    }
}

//! The screens on phones, in every language: targets of 44 points, nothing cut off, and only lists that scroll.

use egui::accesskit::Role;
use egui::{Key, Vec2, vec2};
use miau::app::{Go, loading};
use miau::leaderboard::Wish;
use miau::session::Origin;
use miau_language::tr;

use crate::leaderboard::{FakeBoard, win_the_daily};
use crate::sandbox::Sandbox;
use crate::stepped::{Stepped, language, repeat_in};

const TRANSLATED: [&str; 3] = ["de", "es", "ja"];
const USUAL: [Vec2; 2] = [vec2(390.0, 844.0), vec2(844.0, 390.0)];
const SMALL: [Vec2; 2] = [vec2(360.0, 640.0), vec2(640.0, 360.0)];

struct Phone {
    game: Stepped,
    faults: Vec<String>,
}

impl Phone {
    fn new(sandbox: &Sandbox, size: Vec2) -> Phone {
        sandbox.write("data/settings.json", r#"{ "all_worlds_open": true, "reduced_motion": true }"#);
        let mut game = Stepped::at_the_title(sandbox);
        // As in a browser.
        (game.size, game.app.env.device.uses_touch, game.app.env.abilities.is_desktop) = (size, true, false);
        Phone { game, faults: Vec::new() }
    }

    fn check(&mut self, screen: &str, may_scroll: bool) {
        self.game.send(Vec::new(), 5);
        let Phone { game, faults } = self;
        let mut note =
            |fault: &str, name: &str| faults.push(format!("{} {:?} {screen}: {fault}: {name}", language(), game.size));
        for widget in &game.widgets {
            let is_cut = |axis: usize| widget.visible.size()[axis] < widget.rect.size()[axis] - 1.0;
            if widget.takes_clicks && widget.rect.size().min_elem() < 43.9 {
                note("too small", &widget.name);
            }
            // A phone's row of worlds scrolls to the side.
            if is_cut(0) && !(screen == "levels" && widget.role == Role::Button) || is_cut(1) && !may_scroll {
                note("cut off", &widget.name);
            }
            if widget.takes_clicks && !widget.name.contains(char::is_alphanumeric) {
                note("has no name", &widget.name);
            }
        }
        game.elided.iter().filter(|_| screen != "levels").for_each(|text| note("cut short", text));
    }

    fn press(&mut self, name: &str) {
        let button = self.game.widgets.iter().rfind(|it| it.takes_clicks && it.name == name);
        self.game.tap(button.unwrap_or_else(|| panic!("{name} is not in {:#?}", self.game.widgets)).rect.center());
    }

    fn open(&mut self, id: &str) {
        let app = &mut self.game.app;
        let (world, level) = app.env.library.find(id).unwrap();
        let screen = loading::open(Origin::listed(world, level), &app.env, &mut app.out);
        app.go(Go::Push(screen));
        self.game.send(Vec::new(), 3);
        if self.game.widgets.iter().any(|it| it.name == tr!("story-begin")) {
            self.check(&format!("the story of {id}"), false);
            self.game.press(&[Key::Enter], 1);
        }
    }
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn menus_and_cards_fit() {
    use Key::{ArrowRight as Right, ArrowUp as Up};
    let mut faults = Vec::new();
    for size in USUAL.into_iter().chain(SMALL) {
        let sandbox = Sandbox::new();
        let mut phone = Phone::new(&sandbox, size);
        phone.check("title", false);
        for (screen, button) in [
            ("levels", tr!("levels")),
            ("daily", tr!("title-daily")),
            ("glossary", tr!("glossary")),
            ("settings", tr!("settings")),
        ] {
            phone.press(&button);
            phone.check(screen, true);
            phone.game.press(&[Key::Escape], 5);
        }
        phone.open("first-steps");
        phone.game.press(&[Key::H], 1);
        phone.check("a hint", SMALL.contains(&size));
        phone.game.press(&[Right, Right, Right, Right, Right, Up, Right], 12);
        phone.check("result", false);
        phone.press(&tr!("result-watch"));
        phone.check("replay", false);
        phone.open("out-of-the-blue");
        phone.game.press(&[Right, Right, Key::N], 1);
        phone.check("notebook", true);
        faults.extend(phone.faults);
    }
    assert_none(faults);
    repeat_in(&TRANSLATED);
}

#[test]
fn the_leaderboards_question_and_rank_fit_the_result_card() {
    let mut faults = Vec::new();
    for size in USUAL.into_iter().chain(SMALL) {
        let (sandbox, board) = (Sandbox::new(), FakeBoard::default());
        let mut phone = Phone::new(&sandbox, size);
        board.lend_to(&mut phone.game, &sandbox);
        win_the_daily(&mut phone.game);
        // With its discoveries, the card may be more than a small phone has room for.
        phone.check("the question", SMALL.contains(&size));
        phone.game.app.out.wishes.push(Wish::Join("Ann".into()));
        phone.game.send(Vec::new(), 3);
        board.take_the_post(&mut phone.game);
        phone.check("the rank", SMALL.contains(&size));
        faults.extend(phone.faults);
    }
    assert_none(faults);
    repeat_in(&["de"]);
}

#[test]
fn every_level_and_map_fits_as_it_begins() {
    let mut faults = Vec::new();
    for size in USUAL {
        let sandbox = Sandbox::new();
        let mut phone = Phone::new(&sandbox, size);
        let game = phone.game.app.env.library.game().unwrap().clone();
        for level in &game.levels {
            phone.open(&level.id);
            phone.check(&level.id, false);
            phone.game.app.go(Go::Back);
        }
        faults.extend(phone.faults);
    }
    assert_none(faults);
    repeat_in(&["de"]);
}

#[test]
fn a_tap_beside_an_entrance_and_the_arrows_under_the_map_lead_to_it() {
    let sandbox = Sandbox::new();
    let mut phone = Phone::new(&sandbox, USUAL[0]);
    phone.open("home");
    phone.press("Walk to the next level");
    phone.game.wait_for("Unsolved.");
    let camera = phone.game.app.out.scene.camera.unwrap();
    // The first entrance is at 3, 2, and this is in the grass below it.
    phone.game.tap(camera.centre(vec2(3.0, 2.0)) + vec2(0.0, 21.0));
    phone.game.wait_for("0 moves");
    assert!(camera.cell < 22.0 && phone.game.shows("First steps"));
}

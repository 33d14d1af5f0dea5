//! What the player knows, across a change of language. A process has one language, so this is a binary of its own.

use std::sync::Arc;

use miau_content::built_in;
use miau_engine::inference::Knowledge;
use miau_engine::{Game, Level, Name, parse_moves};
use miau_language::{Language, Translation};

const GERMAN: &str = "word-egg = Ei
describe-when = Wenn { $clauses }
describe-event-player-touch = du { $thing } berührst
describe-outcome-disappear = verschwindet { $thing }
rings = Es läutet.
    .source = It rings.
";

const RULES: &str = "hidden = [
  { trigger = 'player_touch', condition.object = 'egg', effect = 'disappear' },
  { trigger = 'player_touch', condition.object = 'bell', effect = 'disappear', description = 'It rings.' },
  { trigger = 'player_touch', condition = { object = 'key', after = 'rule-1' }, effect = 'disappear' },
]";

fn level(rules: &str) -> Arc<Level> {
    let text = format!("notebook = 'n'\ngiven = ['MIAU IS YOU']\nmap = '. miau egg bell key'\n{rules}");
    Level::from_toml(&text, &built_in::library().catalog).unwrap().into()
}

fn learn(knowledge: &mut Knowledge) {
    for moves in ["rrr", "lrrrr"] {
        let mut game = Game::new(level(RULES));
        for command in parse_moves(moves).unwrap() {
            let record = game.apply(command);
            knowledge.learn(&game, &record);
        }
    }
}

#[test]
fn knowledge_is_saved_alike_in_every_language_and_shown_in_the_current_one() {
    let (mut in_english, mut in_german, other) = (Knowledge::default(), Knowledge::default(), level(""));
    learn(&mut in_english);
    let mut saved: Knowledge = serde_json::from_str(&serde_json::to_string(&in_english).unwrap()).unwrap();
    assert_eq!(
        saved.discoveries_elsewhere(&other),
        ["When you touch egg, egg disappears.", "It rings.", "When you touch key after you touch egg, key disappears."]
    );

    Language::new("de", &[Translation::new("de", GERMAN).unwrap()]).install();
    assert_eq!(saved.discoveries_elsewhere(&other)[..2], ["Wenn du Ei berührst, verschwindet Ei.", "Es läutet."]);
    assert_eq!([Name::object("egg"), Name::word("egg"), Name::word("key")].map(|it| it.shown()), ["Ei", "EI", "KEY"]);
    learn(&mut in_german);
    assert_eq!(in_german, in_english);
    learn(&mut saved);
    assert!(saved.observations(&level(RULES)).iter().all(|it| it.evidence == 2));
}

//! On any walk, with saves and resumes between the moves, no true guess is ever contradicted.

use std::sync::Arc;

use miau_content::built_in;
use miau_engine::generate::{Mulberry32, Recipe, generate};
use miau_engine::inference::{Claim, Hypothesis, Knowledge, Standing};
use miau_engine::reaction::{Condition, Effect, Reaction, Selector, Trigger};
use miau_engine::{Command, Game, Input, Level, parse_moves, spell_moves};
use serde_json::json;

fn guess(subject: &str, claim: Claim, object: &str) -> Hypothesis {
    Hypothesis { subject: subject.into(), claim, object: object.into(), confirmed: false }
}

/// Whether the noun's word is on the board, or in a given sentence about YOU.
fn is_a_word_of(level: &Level, noun: &str) -> bool {
    let word = noun.to_uppercase();
    level.file.pieces.iter().any(|piece| piece.name.to_string() == word)
        || level.file.given.iter().any(|sentence| sentence.contains(&word) && sentence.contains("YOU"))
}

/// The guesses that the level's own data makes true without any proviso.
fn true_guesses(level: &Level) -> Vec<Hypothesis> {
    let rules = &level.file.hidden;
    let object = |rule: &Reaction| rule.condition.object.as_ref().and_then(Selector::name);
    let is_sure = |rule: &&Reaction| {
        Condition { object: None, rule: None, other: None, ..rule.condition.clone() } == Condition::default()
    };
    let is_touch = |rule: &&Reaction| {
        rule.trigger == Trigger::PlayerTouch
            || (rule.trigger == Trigger::ObjectTouch && matches!(rule.condition.other, None | Some(Selector::Any)))
    };
    let mut guesses = Vec::new();
    for touch in rules.iter().filter(is_sure).filter(is_touch) {
        let Some(subject) = object(touch) else { continue };
        let followers = rules.iter().filter(is_sure).filter(|rule| rule.condition.rule.as_ref() == Some(&touch.id));
        for rule in followers.chain([touch]) {
            let effect = rule.action.effect;
            let target = match rule.action.target.clone().or(effect.default_target()) {
                Some(Selector::Subject) => object(rule).unwrap_or(subject.clone()),
                Some(Selector::Word(name)) => {
                    if name == "win" {
                        "exit".into()
                    } else {
                        name
                    }
                }
                Some(Selector::Player | Selector::Other) => {
                    let is_a_jump = matches!(effect, Effect::TeleportPlayer | Effect::MoveExit);
                    guesses.extend(is_a_jump.then(|| guess(&subject, Claim::Teleports, "")));
                    let is_fatal = rule.action.params.noun.as_ref().is_some_and(|noun| !is_a_word_of(level, noun));
                    guesses.extend(
                        (effect == Effect::Become && is_fatal).then(|| guess(&subject, Claim::IsDangerous, "")),
                    );
                    continue;
                }
                _ => continue,
            };
            let claim = match effect {
                Effect::BecomeDangerous => Some(Claim::MakesDangerous),
                Effect::BecomeSafe => Some(Claim::MakesSafe),
                Effect::Disappear | Effect::HideExit | Effect::Become => Some(Claim::Removes),
                _ => None,
            };
            guesses.extend(claim.into_iter().chain([Claim::Affects]).map(|claim| guess(&subject, claim, &target)));
        }
    }
    // A noun that no rule names, and no sentence makes deadly, is safe.
    let named = format!("{:?} {:?}", json!(rules), json!(level.file.initial));
    for (_, noun) in level.lexicon.nouns().filter(|(_, noun)| !named.contains(&format!("\"{}\"", noun.name))) {
        let word = noun.name.to_uppercase();
        let is_in = |sentence: &&String| sentence.split(' ').any(|each| each == word);
        let said: Vec<_> = level.file.given.iter().filter(is_in).collect();
        match said[..] {
            _ if is_a_word_of(level, &noun.name) => {}
            [] => guesses.push(guess(&noun.name, Claim::IsSafe, "")),
            [only] if only.ends_with("IS DEFEAT") => guesses.push(guess(&noun.name, Claim::IsDangerous, "")),
            _ => {}
        }
    }
    guesses
}

fn saved_and_resumed(knowledge: &Knowledge, game: &Game) -> Knowledge {
    let mut loaded: Knowledge = serde_json::from_value(json!(knowledge)).unwrap();
    assert_eq!(loaded.resume(game.level(), game.inputs(), |_, _| {}).inputs(), game.inputs());
    loaded
}

/// Walks part of the solution and then at random. Returns how many of the true guesses found support.
fn walk(level: &Arc<Level>, seed: u32) -> usize {
    let (mut random, guesses) = (Mulberry32::new(seed), true_guesses(level));
    let mut below = move |end: usize| random.next_u32() as usize % end;
    let solution = level.solution().unwrap();
    let mut commands = solution[..below(solution.len())].to_vec();
    while commands.len() < 120 {
        match below(40) {
            0 => commands.push(Command::Reset),
            1..4 => commands.push(Command::Undo),
            _ => commands.extend(vec![Command::Step(Input::ALL[below(5)]); 1 + below(3)]),
        }
    }
    let (mut game, mut knowledge) = (Game::new(level.clone()), Knowledge::default());
    for (place, &command) in commands.iter().enumerate() {
        let record = game.apply(command);
        knowledge.learn(&game, &record);
        if below(15) == 0 {
            knowledge = saved_and_resumed(&knowledge, &game);
        }
        if let Some(wronged) = guesses.iter().find(|guess| knowledge.witness.standing(guess) == Standing::Contradicted)
        {
            let trial = knowledge.witness.trials(wronged).into_iter().find(|trial| !trial.supports).unwrap();
            panic!(
                "{} after {}: \"{wronged}\" is contradicted by {trial:?}",
                level.id,
                spell_moves(&commands[..=place])
            );
        }
    }
    guesses.iter().filter(|guess| knowledge.witness.standing(guess) == Standing::Supported).count()
}

fn built_in_levels() -> Vec<Arc<Level>> {
    let (catalog, worlds) = (built_in::library().catalog, built_in::worlds());
    let sources = worlds.iter().flat_map(|world| &world.levels).filter(|source| source.hidden_rules() > 0);
    sources.map(|source| source.load(&catalog).unwrap().into()).collect()
}

#[test]
fn no_true_guess_is_contradicted_in_a_built_in_level() {
    let levels = built_in_levels();
    let supported: usize = levels.iter().flat_map(|level| (0..25).map(|seed| walk(level, seed))).sum();
    assert!(supported > 25 * levels.len(), "the walks test too little: {supported}");
}

#[test]
fn no_true_guess_is_contradicted_in_a_generated_level() {
    let catalog = built_in::library().catalog;
    let mut supported = 0;
    for seed in 0..100 {
        let recipe =
            Recipe { seed, world: 1 + (seed % 5) as u8, difficulty: 1 + (seed / 5 % 4) as u8, ..Recipe::default() };
        let level = Level::compile(generate(recipe), "", None, &catalog).unwrap().into();
        supported += (0..5).map(|seed| walk(&level, seed)).sum::<usize>();
    }
    assert!(supported > 500, "the walks test too little: {supported}");
}

fn built_in_level(id: &str) -> Arc<Level> {
    built_in_levels().into_iter().find(|level| level.id == id).unwrap()
}

fn play(game: &mut Game, knowledge: &mut Knowledge, moves: &str) {
    for command in parse_moves(moves).unwrap() {
        let record = game.apply(command);
        knowledge.learn(game, &record);
    }
}

fn seen(knowledge: &Knowledge, guess: &Hypothesis) -> Vec<String> {
    knowledge.witness.trials(guess).into_iter().map(|trial| trial.seen).collect()
}

#[test]
fn the_notebook_says_what_the_player_saw() {
    for (id, moves, guess, said) in [
        ("midas", "rrr", guess("yellow", Claim::IsSafe, ""), "touched yellow and died"),
        ("namesake", "drrrur", guess("yellow", Claim::IsSafe, ""), "touched yellow and died"),
        ("cold-snap", "rr", guess("blue", Claim::Affects, "water"), "touched blue: a pulse went to water"),
        ("musical-chairs", "rr", guess("bell", Claim::Affects, "exit"), "touched bell: a pulse went to exit"),
        ("now-you-see-it", "rrr", guess("red", Claim::Removes, "exit"), "touched red: exit went"),
    ] {
        let (mut game, mut knowledge) = (Game::new(built_in_level(id)), Knowledge::default());
        play(&mut game, &mut knowledge, moves);
        assert_eq!(seen(&knowledge, &guess), [said], "{id}");
    }
}

#[test]
fn a_resumed_life_remembers_its_touches_and_is_counted_once() {
    let (mut game, mut knowledge) = (Game::new(built_in_level("pecking-order")), Knowledge::default());
    play(&mut game, &mut knowledge, "uuurrrrrrd");
    let mut resumed = saved_and_resumed(&knowledge, &game);
    assert_eq!(resumed, knowledge);
    play(&mut game, &mut resumed, "ddr");
    let guess = guess("blue", Claim::MakesSafe, "yellow");
    assert_eq!(seen(&resumed, &guess), ["touched yellow after blue, and lived"]);
    assert_eq!(resumed.witness.trials(&guess)[0].life, 1 + game.state().deaths());
}

#[test]
fn evidence_that_an_older_release_saved_wrongly_is_dropped_or_contradicts_nothing() {
    let old = |level: &str, noun: &str| {
        let sighting = json!({ "history": 1, "life": 1, "turn": 3, "after": [], "died": false, "affected": [] });
        let mut knowledge: Knowledge =
            serde_json::from_value(json!({ "witness": { "sightings": { noun: [sighting] } } })).unwrap();
        knowledge.resume(&built_in_level(level), &[], |_, _| {});
        knowledge
    };
    assert_eq!(seen(&old("midas", "yellow"), &guess("yellow", Claim::IsSafe, "")), [""; 0]);
    assert_eq!(seen(&old("now-you-see-it", "red"), &guess("red", Claim::Removes, "exit")), [""; 0]);
    let pecking = old("pecking-order", "yellow");
    assert_eq!(seen(&pecking, &guess("blue", Claim::MakesSafe, "yellow")), [""; 0]);
    assert_eq!(seen(&pecking, &guess("yellow", Claim::IsSafe, "")), ["touched yellow and lived"]);
}

#[test]
fn two_copies_pool_their_evidence_and_keep_their_own_guesses() {
    let level = built_in_level("pecking-order");
    let [mut one, mut other] = [Knowledge::default(), Knowledge::default()];
    let blue_is_safe = guess("blue", Claim::IsSafe, "");
    one.witness.propose(blue_is_safe.clone());
    play(&mut Game::new(level), &mut other, "rr");
    one.absorb(&other);
    assert_eq!(one.witness.standing(&one.witness.hypotheses[0]), Standing::Supported);
}

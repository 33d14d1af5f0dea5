//! The commands in other languages.

use miau::mods::texts;
use miau_language::{Language, Translation};

use crate::sandbox::{Ran, Sandbox};

const WIN: [&str; 4] = ["run", "first-steps", "--moves", "rrrrrur"];

const FRENCH: &str = "language-name = Français
word-miau = minou
word-rock = rocher
word-is = est
word-you = toi
word-win = gagne
word-flag = 旗
standing-won = Gagné en { $count } coups.
terminal-help = Tapez u, r, d ou l.
turn-moves = { $thing } va en { $cell }.
narration-cell = colonne { $column }, ligne { $row }
thing-word = le mot { $name }
cli-mark-ok = réussi
";

/// A manifest's entry that names `fr.ftl`.
const HAS_FRENCH: &str = "languages = { fr = 'fr.ftl' }";

/// The mod `french` adds that language.
fn with_french() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("french/mod.lua", format!("return {{ id = 'french', {HAS_FRENCH} }}")).write("french/fr.ftl", FRENCH);
    sandbox
}

fn built_in(tag: &str) -> Language {
    Language::new(tag, &Vec::from_iter(miau_language::built_in().into_iter().map(|(_, file)| file)))
}

fn type_into(sandbox: &Sandbox, arguments: &[&str], lines: &str) -> Ran {
    let keys = std::fs::File::open(sandbox.write("keys", lines).path("keys")).unwrap();
    Ran::of(sandbox.command(arguments).stdin(keys))
}

/// The subcommands that a `--help` lists.
fn listed(help: &str) -> Vec<&str> {
    let lines = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    lines.filter_map(|line| line.split_whitespace().next()).filter(|name| *name != "help").collect()
}

#[test]
fn every_command_takes_lang() {
    let sandbox = Sandbox::new();
    let (mut waiting, mut seen) = (vec![Vec::<String>::new()], 0);
    while let Some(command) = waiting.pop() {
        let help = Ran::of(sandbox.command(&[]).args(&command).args(["--lang", "de", "--help"]));
        let help = help.expect(0, &["--lang <TAG>", "MIAU_LANG"]).out;
        waiting.extend(listed(&help).into_iter().map(|name| [&command[..], &[name.into()]].concat()));
        seen += 1;
    }
    assert!(seen > 25, "{seen}");
}

#[test]
fn the_option_goes_before_the_variable_the_setting_and_the_system() {
    let sandbox = with_french();
    sandbox.miau(&["mod", "enable", "french"]).expect(0, &[]);
    let speaks = |tag: &str, more: &[&str], variables: &[(&str, &str)]| {
        let mut command = sandbox.command(&WIN);
        command.args(more).env_remove("LANGUAGE").env_remove("LC_ALL").envs(variables.iter().copied());
        let won = match tag {
            "fr" => "Gagné en 7 coups.".into(),
            _ => built_in(tag).message("standing-won", &[("count", &7)]),
        };
        Ran::of(&mut command).expect(0, &[&won]);
    };
    let french_system = ("LANG", "fr_CA.UTF-8");
    speaks("fr", &[], &[french_system]);
    speaks("de", &[], &[("LANG", "de_AT.UTF-8")]);
    speaks("en", &[], &[("LANG", "fi_FI.UTF-8")]);
    sandbox.write("data/settings.json", r#"{ "format": 1, "language": "en" }"#);
    speaks("en", &[], &[french_system]);
    speaks("en", &[], &[french_system, ("MIAU_LANG", "")]);
    speaks("fr", &[], &[("MIAU_LANG", "fr")]);
    speaks("ja", &["--lang", "ja"], &[("MIAU_LANG", "fr")]);
    sandbox.write("data/settings.json", r#"{ "format": 1, "language": "fr" }"#);
    speaks("fr", &[], &[("LANG", "en_GB.UTF-8")]);
    speaks("en", &["--lang", "en"], &[]);
    for unusable in [r#""fi""#, r#""no tag!""#, "5"] {
        sandbox.write("data/settings.json", format!(r#"{{ "format": 1, "language": {unusable} }}"#));
        speaks("fr", &[], &[french_system]);
        assert!(sandbox.read("data/settings.json").contains(unusable), "only the game sets damaged settings aside");
    }
}

#[test]
fn an_unknown_language_is_refused_with_those_that_there_are() {
    let sandbox = with_french();
    let commands: [&[&str]; 9] = [
        &[],
        &WIN,
        &["levels"],
        &["check", "first-steps"],
        &["generate", "--seed", "1"],
        &["export", "--out", "site"],
        &["mod", "new", "fresh"],
        &["mod", "texts"],
        &["mod", "list", "--json"],
    ];
    for command in commands {
        let refused = sandbox.miau(&[command, &["--lang", "fr"]].concat()).expect(2, &["`fr`", "en, de, es, ja"]);
        assert_eq!(refused.out, "");
    }
    assert!(!sandbox.path("fresh").exists());
    sandbox.miau(&["levels", "--lang", "fi", "--mods", "french"]).expect(2, &["en, de, es, fr, ja"]);
    sandbox.miau(&["levels", "--lang", "fr", "--mods", "french"]).expect(0, &["first-steps"]);
    sandbox.miau(&["check", "french", "--lang", "fr"]).expect(0, &["réussi"]);
}

#[test]
fn early_errors_and_those_of_a_mods_lua_are_translated() {
    let (sandbox, german) = (Sandbox::new(), built_in("de"));
    let missing = german.message("cli-no-such-mod-path", &[]);
    sandbox.miau(&["run", "first-steps", "--mods", "no/where", "--lang", "de"]).expect(2, &[&missing]);
    let advice = german.message("lua-advice-withheld", &[]);
    sandbox.write("m.lua", "os.exit()").miau(&["check", "m.lua", "--lang", "de"]).expect(1, &[&advice]);
    sandbox.miau(&["check", "m.lua", "--lang", "de", "--json"]).expect(1, &["mods have no `io`"]);
}

#[test]
fn data_is_the_same_in_every_language() {
    let sandbox = with_french();
    sandbox.write("bad.toml", "map = 'miau rokc'");
    let data = |tag: &str| {
        let run = |arguments: &[&str]| sandbox.miau(&[arguments, &["--mods", "french", "--lang", tag]].concat());
        let level = run(&["generate", "--seed", "7", "--difficulty", "2"]).expect(0, &[]).out;
        let file = miau_engine::Level::from_toml(&level, &crate::content::library().catalog).unwrap().file;
        let (id, moves) = (file.id.unwrap(), file.solution.unwrap());
        let data_folder = format!("data-{tag}");
        let play = ["play", &id, "--text", "--data-dir", &data_folder, "--mods", "french", "--lang", tag];
        let line = type_into(&sandbox, &play, &moves).expect(0, &[]).out.lines().last().unwrap().to_owned();
        assert!(line.starts_with("MIAU endless: "), "{line}");
        run(&["replay", "--verify", &line]).expect(0, &[]);
        run(&["replay", "--verify", &line.replace(": ", ": 1")]).expect(1, &[]);
        run(&["run", &id, "--moves", &moves, "--record", "run.json"]).expect(0, &[]);
        let json: [&[&str]; 5] = [
            &["run", &id, "--moves", &moves, "--why"],
            &["check", "bad.toml", "first-steps"],
            &["run", "missing"],
            &["levels"],
            &["mod", "list"],
        ];
        let json = json.map(|command| run(&[command, &["--json"]].concat())).map(|ran| ran.out + &ran.err);
        let words = run(&["generate", "--seed", "7", "--kind", "words", "--difficulty", "1"]).out;
        (level, words, line, sandbox.read("run.json"), json)
    };
    let english = data("en");
    ["de", "es", "ja", "fr"].into_iter().for_each(|tag| assert_eq!(data(tag), english, "{tag}"));
}

#[test]
fn the_text_game_speaks_a_language_that_a_mod_adds() {
    let sandbox = with_french();
    sandbox.write("a.toml", "map = '''\nMIAU IS YOU\nFLAG IS WIN\nmiau rock flag\nflag . .\n'''");
    let play =
        |level, lines| type_into(&sandbox, &["play", level, "--text", "--mods", "french", "--lang", "fr"], lines);
    let told = [
        "MINOU EST    TOI\n[旗]  EST    GAGNE\nminou rocher 旗\n旗    .      .\n",
        "  MINOU EST TOI",
        "Tapez u, r, d ou l.",
        "le mot MINOU",
        "\nTOI: ",
        "minou va en colonne 2, ligne 3.",
        "Gagné en 2 coups.",
    ];
    play("a.toml", "look\nwords\nright\nr\n").expect(0, &told);
    play("out-of-the-blue", "guess\n").expect(0, &["guess touching A removes B"]);

    sandbox.write("letters.toml", "format = 2\nmap = '''\nMIAU IS YOU\nW I N\nmiau . .\n'''");
    play("letters.toml", "words\n").expect(0, &["TOI (YOU): "]);
}

#[test]
fn a_cell_is_told_as_a_survey_tells_it() {
    let level = "map = '''\nMIAU IS YOU\nmiau . rock+WIN\n'''";
    let level = miau_engine::Level::from_toml(level, &crate::content::library().catalog).unwrap();
    let game = miau_engine::Game::new(level.into());
    let told = [2, 1].map(|x| miau::narration::cell_contents(&game, miau_engine::Pos::new(x, 1)));
    assert_eq!(told, ["Column 3, row 2: rock with the word WIN.", "Column 2, row 2: empty."]);
    assert!(miau::narration::survey(&game).contains("rock with the word WIN at 3"));
}

const AWKWARD: &str = "Mind the {gap} -> 12345678901.\n\n[Quietly] \"now\" \\u0041\n  * one\n.two = # three";

fn pets(more: &str) -> String {
    format!(
        "return {{ id = 'pets', name = 'Pets', description = 'Furry friends.', {more}
           vocabulary = {{ nouns = {{ otter = {{ emoji = '🦦', help = 'Swims.' }}, ['猫'] = {{ emoji = '🐈' }} }} }},
           levels = {{
             {{ id = 'pond', name = 'The Pond', story = [==[{AWKWARD}]==], hint = {{ 'Swim.', 'Furry  friends.' }},
                map = 'OTTER IS YOU\\notter 猫 .' }},
           }} }}"
    )
}

#[test]
fn a_mod_translates_itself_starting_from_its_texts() {
    let sandbox = Sandbox::new();
    let start = sandbox.write("pets/mod.lua", pets("")).miau(&["mod", "texts", "pets"]).expect(0, &[]).out;
    assert_eq!(start.matches("friends").count(), 2, "a value and a source: {start}");
    let untouched = Language::new("fr", &[Translation::new("fr", &start).unwrap()]);
    for text in ["Pets", "Furry friends.", "Swims.", "The Pond", "Swim.", "猫", AWKWARD] {
        assert_eq!(untouched.known_text(text).as_deref(), Some(text), "{start}");
    }

    let changes = [
        ("word-otter = otter", "word-otter = loutre"),
        ("= 猫\n    .source", "= chat\n    .source"),
        ("--pond--name = The Pond", "--pond--name = La Mare"),
        ("--hint-1 = Swim.", "--hint-1 = Nagez."),
        ("--help-otter = Swims.", "--help-otter = Nage."),
        ("\n    Mind the", "\n    Attention au"),
    ];
    let french = changes.iter().fold(start, |file, (english, french)| file.replace(english, french));
    sandbox.write("pets/mod.lua", pets(&format!("{HAS_FRENCH},"))).write("pets/fr.ftl", french);
    let play = |tag| type_into(&sandbox, &["play", "pets:pond", "--text", "--mods", "pets", "--lang", tag], "hint\n");
    play("fr").expect(0, &["La Mare", "loutre chat", "LOUTRE IS YOU", "loutre: Nage.", "Attention au {gap}", "Nagez."]);
    play("en").expect(0, &["The Pond", "OTTER IS YOU", "Mind the {gap}", "Swim."]);
    sandbox.write("pets/mod.lua", "return {").miau(&["mod", "texts", "pets"]).expect(2, &["does not load"]);
}

#[test]
fn the_texts_of_the_game_and_of_the_program_are_files_that_a_mod_can_have() {
    let sandbox = Sandbox::new();
    let printed = |arguments: &[&str]| {
        let file = Translation::new("fr", &sandbox.miau(arguments).expect(0, &[]).out);
        Language::new("fr", &[file.unwrap()])
    };
    let game = printed(&["mod", "texts"]);
    assert!(game.files()[0].text().contains("\nword-rock = rock\n"));
    let messages = texts::of_library(&miau_content::built_in::library()).unwrap();
    assert!(messages.iter().any(|message| message.id == "miau--first-steps--hint-1"));
    for message in messages.iter().filter(|message| !message.is_word) {
        assert_eq!(game.known_text(&message.text).as_ref(), Some(&message.text));
    }
    assert_eq!(printed(&["mod", "texts", "--program"]).name(), "English");
    sandbox.miau(&["mod", "texts", "haunted", "--program"]).expect(2, &[]);
}

#[test]
fn a_faulty_translation_is_told_with_its_file_and_line() {
    let sandbox = with_french();
    sandbox.write("french/fr.ftl", "word-rock = rocher\n\nword wall = mur\n");
    sandbox.miau(&["check", "french"]).expect(1, &["fr.ftl:3"]);
    sandbox.miau(&["levels", "--mods", "french", "--lang", "fr"]).expect(2, &["fr.ftl:3", "no language `fr`"]);
}

use miau_language::{LARGEST_FILE, Language, Translation};

fn language(tag: &str, text: &str) -> Language {
    Language::new(tag, &[Translation::new(tag, text).unwrap()])
}

#[test]
fn a_message_that_is_missing_or_cannot_be_filled_in_is_in_english() {
    let polish = language(
        "pl",
        "count-moves = { $count ->\n [one] ruch\n [few] ruchy\n *[many] ruchów\n}\ncount-levels = { $number } poziomów",
    );
    assert_eq!([1, 3, 5].map(|count| polish.message("count-moves", &[("count", &count)])), ["ruch", "ruchy", "ruchów"]);
    assert_eq!(polish.message("count-levels", &[("count", &2)]), "2 levels");
    assert_eq!(polish.message("count-deaths", &[("count", &1)]), "1 death");
    assert_eq!(polish.name(), "pl");
}

#[test]
fn an_argument_stays_as_it_is() {
    let english = Language::new("en", &[]);
    for text in ["007", "{ $count }", "+1", "99999999999999999999999"] {
        assert_eq!(english.message("count-moves", &[("count", &text)]), format!("{text} moves"));
    }
}

#[test]
fn the_nearest_language_is_chosen() {
    let files = [("pt", "a = 1\nb = 1"), ("pt-BR", "b = 2"), ("de", "")]
        .map(|(tag, text)| Translation::new(tag, text).unwrap());
    let chosen = |wanted: &[&str]| Language::choose(wanted.iter().copied(), &files).tag().to_string();
    assert_eq!(chosen(&["de_AT.UTF-8"]), "de");
    assert_eq!(chosen(&["C", "fr", "PT-br", "de"]), "pt-BR");
    assert_eq!(chosen(&["pt-PT"]), "pt");
    assert_eq!(chosen(&["en-GB", "de"]), "en");
    assert_eq!(chosen(&["POSIX", ""]), "en");
    let brazilian = Language::new("pt-BR", &files);
    assert_eq!([brazilian.message("a", &[]), brazilian.message("b", &[])], ["1", "2"]);
}

#[test]
fn an_authors_text_is_found_by_its_source() {
    let german = language(
        "de",
        "word-rock = Fels\r\nword-win = Sieg\r\ncat = Katze\n  .source = 猫\n\
         story = Es war einmal.\n  .source =\n    Once upon\n    a time.\n\
         law = { $thing } wird { $word }.\n  .source = { $thing } becomes { $word }.",
    );
    assert_eq!(german.authored("Once  upon a\ntime.\n"), "Es war einmal.");
    assert_eq!(german.authored("The rock becomes WIN."), "Fels wird SIEG.");
    assert_eq!(german.authored("The otter becomes WIN."), "The otter becomes WIN.");
    assert_eq!(["ROCK", "猫", "otter"].map(|name| german.word(name)), ["Fels", "Katze", "otter"]);
}

#[test]
fn a_faulty_file_is_refused_with_its_line() {
    let line = |text: &str| Translation::new("fr", text).unwrap_err().line;
    assert_eq!(line("a = 1\n\nword rock = x\n"), Some(3));
    assert_eq!(line("a = 1\nb = { $n ->\n [one] x\n}\n"), Some(4));
    assert_eq!(line(&format!("a = 1\nb = {}", "{".repeat(100_000))), Some(2));
    assert_eq!(line(&format!("a = {{ {} }}", "F(\nF(".repeat(100_000))), Some(1));
    assert_eq!(line(&format!("a = {{ {} ->\n [one] x\n *[other] y\n}}", "9".repeat(400))), Some(1));
    assert_eq!(line(&"a = 1\n".repeat(LARGEST_FILE)), None);
    assert!(Translation::new("french!", "").is_err() && Translation::new("french", "").is_err());
}

#[test]
fn messages_that_call_each_other_without_end_give_way_to_english() {
    let doubling = String::from_iter((0..40).map(|it| format!("m{} = {{ m{it} }}{{ m{it} }}\n", it + 1)));
    let french =
        language("fr", &format!("m0 = x\n{doubling}count-moves = {{ m40 }}\ncount-levels = {{ count-levels }}"));
    assert_eq!(french.message("count-moves", &[("count", &2)]), "2 moves");
    assert_eq!(french.message("count-levels", &[("count", &2)]), "2 levels");
}

//! Hypotheses, as typed requests.

use miau_engine::Game;
use miau_engine::inference::{Claim, Hypothesis, Standing, Witness};
use strum::VariantArray;

use crate::narration;
use crate::session::{GuessEdit, Session};

/// Carries out a request about guesses and returns the answer, unless it is about something else.
pub(super) fn answer(request: &str, session: &mut Session) -> Option<String> {
    let words: Vec<&str> = request.split_whitespace().collect();
    let (game, witness) = (session.game(), &session.knowledge().witness);
    let numbered = |number: &str| witness.hypotheses.get(number.parse::<usize>().ok()?.checked_sub(1)?).cloned();
    let edit = match words[..] {
        ["guesses"] => return Some(list(witness)),
        ["guess", ref guess @ ..] => match read(guess, game, witness) {
            Some(hypothesis) => GuessEdit::Add(hypothesis),
            None => return Some(forms(game, witness)),
        },
        [verb @ ("confirm" | "drop"), number] => match numbered(number) {
            None => return Some("Name a guess by its number; type guesses for the list.".into()),
            Some(chosen) if verb == "drop" => GuessEdit::Drop(chosen),
            Some(chosen) if witness.standing(&chosen) == Standing::Supported => GuessEdit::Confirm(chosen),
            Some(_) => return Some("Only a supported guess can be confirmed.".into()),
        },
        _ => return None,
    };
    session.edit_guesses(edit);
    Some(list(&session.knowledge().witness))
}

fn read(words: &[&str], game: &Game, witness: &Witness) -> Option<Hypothesis> {
    let seen = narration::nouns_seen(game, witness);
    let nouns: Vec<&String> = words.iter().filter_map(|&word| seen.get(word)).take(4).collect();
    let pairs = nouns.iter().flat_map(|subject| nouns.iter().map(move |object| (subject, object)));
    let mut all = pairs.flat_map(|(subject, object)| {
        let with =
            |&claim| Hypothesis { subject: subject.to_string(), claim, object: object.to_string(), confirmed: false };
        Claim::VARIANTS.iter().map(with)
    });
    all.find(|hypothesis| hypothesis.to_string() == words.join(" "))
}

fn forms(game: &Game, witness: &Witness) -> String {
    let forms: String = Claim::VARIANTS.iter().map(|claim| format!("\n  guess {}", claim.sentence("A", "B"))).collect();
    let nouns = Vec::from_iter(narration::nouns_seen(game, witness)).join(", ");
    format!("A guess is one of these:{forms}\nA and B can be: {nouns}.")
}

fn list(witness: &Witness) -> String {
    let entry = |(hypothesis, number): (&Hypothesis, usize)| {
        let trials: String =
            witness.trials(hypothesis).iter().map(|it| format!("\n  {}", narration::trial(it))).collect();
        format!("{number}. {hypothesis}: {}{trials}", narration::verdict(witness, hypothesis))
    };
    let entries: Vec<String> = witness.hypotheses.iter().zip(1..).map(entry).collect();
    if entries.is_empty() { "You have made no guess.".into() } else { entries.join("\n") }
}

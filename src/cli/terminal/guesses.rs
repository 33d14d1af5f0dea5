//! Hypotheses, as typed requests.

use miau_engine::Game;
use miau_engine::inference::{Claim, Hypothesis, Standing, Witness};
use miau_language::tr;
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
            None => return Some(tr!("terminal-guess-by-number")),
            Some(chosen) if verb == "drop" => GuessEdit::Drop(chosen),
            Some(chosen) if witness.standing(&chosen) == Standing::Supported => GuessEdit::Confirm(chosen),
            Some(_) => return Some(tr!("terminal-guess-unsupported")),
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
    all.find(|hypothesis| typed(hypothesis.claim, &hypothesis.subject, &hypothesis.object) == words.join(" "))
}

/// A guess as one types it, which is the same in every language.
fn typed(claim: Claim, subject: &str, object: &str) -> String {
    match claim {
        Claim::IsSafe => format!("{subject} is safe"),
        Claim::IsDangerous => format!("{subject} is dangerous"),
        Claim::Teleports => format!("touching {subject} teleports me"),
        Claim::MakesDangerous => format!("touching {subject} makes {object} dangerous"),
        Claim::MakesSafe => format!("touching {subject} makes {object} safe"),
        Claim::Removes => format!("touching {subject} removes {object}"),
        Claim::Affects => format!("touching {subject} does something to {object}"),
    }
}

fn forms(game: &Game, witness: &Witness) -> String {
    let explained = |typed: String, meaning: String| match typed == meaning {
        true => typed,
        false => tr!("terminal-typed-and-meaning", typed, meaning),
    };
    let form = |&claim: &Claim| format!("\n  guess {}", explained(typed(claim, "A", "B"), claim.sentence("A", "B")));
    let forms: String = Claim::VARIANTS.iter().map(form).collect();
    let nouns = narration::nouns_seen(game, witness).into_iter();
    let nouns = miau_language::list(nouns.map(|noun| explained(noun.clone(), miau_language::word(&noun))));
    format!("{}{forms}\n{}", tr!("terminal-guess-forms"), tr!("terminal-guess-nouns", nouns))
}

fn list(witness: &Witness) -> String {
    let entry = |(hypothesis, number): (&Hypothesis, usize)| {
        let trials: String =
            witness.trials(hypothesis).iter().map(|it| format!("\n  {}", narration::trial(it))).collect();
        format!("{number}. {hypothesis}: {}{trials}", narration::verdict(witness, hypothesis))
    };
    let entries: Vec<String> = witness.hypotheses.iter().zip(1..).map(entry).collect();
    if entries.is_empty() { tr!("terminal-no-guesses") } else { entries.join("\n") }
}

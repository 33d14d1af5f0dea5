//! Format 2's rules, spelled out until each is about one noun: NOT, ALL, MIMIC and GROUP, and then the denials.

use rustc_hash::FxHashMap;

use super::rule::{Condition, Rule};
use crate::lexicon::Lexicon;
use crate::limits::{self, Limit};
use crate::words::{BuiltIn, Operator};
use crate::{Noun, Properties, Property, Word};

/// A rule about one noun.
#[derive(Clone, Debug)]
pub(crate) struct Clause {
    pub subject: Noun,
    pub verb: Operator,
    pub value: Word,
    pub denies: bool,
    pub conditions: Vec<Condition>,
    /// It is void for a thing that meets any of these, each the conditions of a denial.
    pub unless: Vec<Vec<Condition>>,
    /// The properties by way of which it is implied.
    pub implied_by: Properties,
    /// Testing it can consult other rules, and so come round to itself. It is set once the table is whole.
    pub consults_rules: bool,
}

impl Clause {
    fn is(subject: Noun, value: Word) -> Clause {
        let (conditions, unless, implied_by) = Default::default();
        Clause {
            subject,
            verb: BuiltIn::Is.into(),
            value,
            denies: false,
            conditions,
            unless,
            implied_by,
            consults_rules: false,
        }
    }

    fn about(subject: Noun, rule: &Rule) -> Clause {
        let conditions = rule.conditions.clone();
        Clause { verb: rule.verb, denies: rule.value_negated, conditions, ..Clause::is(subject, rule.value) }
    }

    /// A copy for the subject of `grant`, with the conditions of both.
    fn under(&self, grant: &Clause) -> Clause {
        let (conditions, unless) =
            ([&*grant.conditions, &self.conditions].concat(), [&*grant.unless, &self.unless].concat());
        Clause { subject: grant.subject, conditions, unless, ..self.clone() }
    }

    #[inline]
    pub fn is_conditional(&self) -> bool {
        !(self.conditions.is_empty() && self.unless.is_empty())
    }

    /// Its value stands for each of several nouns, and not for a word, a membership or the making of all.
    fn ranges_over(&self, noun: Noun) -> bool {
        self.value == Word::Noun(noun) && self.verb != BuiltIn::Is && self.verb != BuiltIn::Write
    }
}

pub(super) struct Expansion {
    pub clauses: Vec<Clause>,
    /// For each group, the nouns that are members, or may be.
    pub members: [Vec<Noun>; 3],
}

pub(super) fn expand(rules: &[Rule], lexicon: &Lexicon, all: &[Noun]) -> Result<Expansion, Limit> {
    let mut clauses = Vec::with_capacity(rules.len() + 3);
    clauses.push(Clause::is(Noun::TEXT, Word::Property(Property::PUSH)));
    clauses.extend(lexicon.mentions(BuiltIn::Level).then(|| Clause::is(Noun::LEVEL, Word::Property(Property::STOP))));
    clauses.extend(
        lexicon.cursor.zip(lexicon.numbered(BuiltIn::Select)).map(|(cursor, select)| Clause::is(cursor, select)),
    );
    let (mut about_all, mut about_outsiders) = (Vec::new(), Vec::new());
    for rule in rules {
        let about = |&noun: &Noun| Clause::about(noun, rule);
        match (rule.subject, rule.subject_negated) {
            (Noun::ALL, false) => about_all.extend(all.iter().map(about)),
            (Noun::ALL, true) => clauses.extend([Noun::TEXT, Noun::EMPTY].iter().map(about)),
            (subject, false) => clauses.push(about(&subject)),
            (group, true) if group.group().is_some() => about_outsiders.push(about(&group)),
            (subject, true) => clauses.extend(all.iter().filter(|&&noun| noun != subject).map(about)),
        }
        check_size(clauses.len() + about_all.len())?;
    }
    clauses.append(&mut about_all);
    spread_value(&mut clauses, Noun::ALL, all)?;
    spread_value(&mut about_outsiders, Noun::ALL, all)?;
    mimic(&mut clauses)?;
    let names_a_group = |clause: &Clause| clause.subject.group().is_some() || group_value(clause).is_some();
    let members = match about_outsiders.is_empty() && !clauses.iter().any(names_a_group) {
        true => Default::default(),
        false => expand_groups(&mut clauses, &about_outsiders, all)?,
    };
    imply(&mut clauses, lexicon)?;
    let denials = Denials::among(&clauses);
    clauses.retain_mut(|clause| denials.spare(clause));
    let is_a_player = |clause: &&Clause| {
        clause.verb == BuiltIn::Is
            && !clause.denies
            && matches!(lexicon.built_in(clause.value), Some(BuiltIn::You2 | BuiltIn::Steered))
    };
    let as_you = |clause: &Clause| {
        let mut copy = Clause { value: Word::Property(Property::YOU), ..clause.clone() };
        if let Word::Property(player) = clause.value {
            copy.implied_by.set(player, true);
        }
        copy
    };
    clauses.extend(Vec::from_iter(clauses.iter().filter(is_a_player).map(as_you)));
    Ok(Expansion { clauses, members })
}

fn check_size(clauses: usize) -> Result<(), Limit> {
    if clauses > 4 * limits::RULES { Err(Limit::Rules) } else { Ok(()) }
}

fn group_value(clause: &Clause) -> Option<usize> {
    if let Word::Noun(noun) = clause.value { noun.group() } else { None }
}

/// Replaces each clause whose value ranges over `noun` with one for each of `nouns`, at the end.
fn spread_value(clauses: &mut Vec<Clause>, noun: Noun, nouns: &[Noun]) -> Result<(), Limit> {
    for ranging in Vec::from_iter(clauses.extract_if(.., |clause| clause.ranges_over(noun))) {
        clauses.extend(nouns.iter().map(|&each| Clause { value: Word::Noun(each), ..ranging.clone() }));
        check_size(clauses.len())?;
    }
    Ok(())
}

/// The conditions under which each subject, verb and value is denied.
struct Denials(FxHashMap<(Noun, Operator, Word), Vec<Vec<Condition>>>);

impl Denials {
    fn among(clauses: &[Clause]) -> Denials {
        let mut denials: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for denial in clauses.iter().filter(|clause| clause.denies) {
            let known = denials.entry((denial.subject, denial.verb, denial.value)).or_default();
            if known.len() < limits::MIMICKED_RULES && !known.contains(&denial.conditions) {
                known.push(denial.conditions.clone());
            }
        }
        Denials(denials)
    }

    /// Adds to the clause the conditions under which it is void. False if it always is.
    fn spare(&self, clause: &mut Clause) -> bool {
        if clause.denies || self.0.is_empty() {
            return true;
        }
        let of_text =
            (clause.verb == BuiltIn::Write).then_some((clause.subject, BuiltIn::Is.into(), Word::Noun(Noun::TEXT)));
        let keys = [(clause.subject, clause.verb, clause.value)].into_iter().chain(of_text);
        for conditions in keys.filter_map(|key| self.0.get(&key)).flatten() {
            if !clause.unless.contains(conditions) {
                clause.unless.push(conditions.clone());
            }
        }
        !clause.unless.iter().any(Vec::is_empty)
    }

    /// Copies of the clauses that pass `test`, as far as they are not denied.
    fn standing(clauses: &[Clause], test: impl Fn(&Clause) -> bool) -> Vec<Clause> {
        let mut picked: Vec<Clause> = clauses.iter().filter(|clause| test(clause)).cloned().collect();
        let denials = Denials::among(&picked);
        picked.retain_mut(|clause| !clause.denies && denials.spare(clause));
        picked
    }
}

fn mimic(clauses: &mut Vec<Clause>) -> Result<(), Limit> {
    let mut copies = Vec::new();
    for mimic in Denials::standing(clauses, |clause| clause.verb == BuiltIn::Mimic) {
        let is_copied = |clause: &&Clause| Word::Noun(clause.subject) == mimic.value && clause.verb != BuiltIn::Mimic;
        copies.extend(clauses.iter().filter(is_copied).map(|clause| clause.under(&mimic)));
        if copies.len() > limits::MIMICKED_RULES {
            return Err(Limit::Copies);
        }
    }
    clauses.append(&mut copies);
    Ok(())
}

/// Replaces what is said of groups, and of those outside them, with what that says of each noun.
fn expand_groups(clauses: &mut Vec<Clause>, about_outsiders: &[Clause], all: &[Noun]) -> Result<[Vec<Noun>; 3], Limit> {
    let joins = |clause: &Clause| clause.verb == BuiltIn::Is && group_value(clause).is_some();
    let about_groups = Vec::from_iter(clauses.extract_if(.., |clause| clause.subject.group().is_some()));
    let memberships_of = |clauses: &[Clause], group: Noun| {
        Denials::standing(clauses, |clause| joins(clause) && clause.value == Word::Noun(group))
    };
    let covered = |clauses: &[Clause], rule: &Clause, is_about_outsiders: bool| -> Vec<Clause> {
        let memberships = memberships_of(clauses, rule.subject);
        if !is_about_outsiders {
            return memberships.iter().map(|membership| rule.under(membership)).collect();
        }
        let outside = |&noun: &Noun| {
            let own = memberships.iter().filter(|membership| membership.subject == noun);
            let unless: Vec<_> = own.map(|membership| membership.conditions.clone()).collect();
            (!unless.iter().any(Vec::is_empty)).then(|| Clause { subject: noun, unless, ..rule.clone() })
        };
        all.iter().filter_map(outside).collect()
    };
    let rules = || about_groups.iter().map(|rule| (rule, false)).chain(about_outsiders.iter().map(|rule| (rule, true)));
    let is_about_itself = |rule: &Clause| joins(rule) && rule.value == Word::Noun(rule.subject);

    // One group's members join another only once its own are known. Round a circle, each rule is used once.
    let mut waiting: Vec<_> = rules().filter(|(rule, _)| joins(rule) && !is_about_itself(rule)).collect();
    while !waiting.is_empty() {
        let is_ready =
            |(rule, _): &(&Clause, bool)| waiting.iter().all(|(other, _)| other.value != Word::Noun(rule.subject));
        let (rule, is_about_outsiders) = waiting.remove(waiting.iter().position(is_ready).unwrap_or(0));
        clauses.extend(covered(clauses, rule, is_about_outsiders));
        check_size(clauses.len() * waiting.len().div_ceil(8))?;
    }
    let members = Noun::GROUPS.map(|group| {
        let mut members: Vec<Noun> =
            memberships_of(clauses, group).iter().map(|membership| membership.subject).collect();
        members.sort_unstable();
        members.dedup();
        members
    });

    let mut copies = Vec::new();
    for (rule, is_about_outsiders) in rules().filter(|(rule, _)| !joins(rule) || is_about_itself(rule)) {
        let each = covered(clauses, rule, is_about_outsiders);
        match (is_about_itself(rule), is_about_outsiders, rule.denies) {
            (false, ..) => copies.extend(each),
            (true, false, false) => {
                let others = &members[group_value(rule).unwrap_or_default()];
                let pairs = each.iter().flat_map(|clause| others.iter().map(move |&other| (clause, other)));
                copies.extend(pairs.map(|(clause, other)| Clause { value: Word::Noun(other), ..clause.clone() }));
            }
            (true, true, true) => {}
            _ if each.is_empty() => {}
            _ => return Err(Limit::Loop),
        }
        check_size(clauses.len() + copies.len())?;
    }
    clauses.append(&mut copies);
    for (group, members) in Noun::GROUPS.into_iter().zip(&members) {
        spread_value(clauses, group, members)?;
    }
    clauses.retain(|clause| !joins(clause));
    Ok(members)
}

/// Adds a clause for each property that a mod's property implies. A denial cuts the chain where it stands.
fn imply(clauses: &mut Vec<Clause>, lexicon: &Lexicon) -> Result<(), Limit> {
    if lexicon.implying.is_empty() {
        return Ok(());
    }
    let denials = Denials::among(clauses);
    for place in 0..clauses.len() {
        let Clause { value: Word::Property(first), denies: false, .. } = clauses[place] else {
            continue;
        };
        let (mut reached, mut waiting) = (Properties::of(&[first]), vec![(first, clauses[place].clone())]);
        while let Some((property, mut clause)) = waiting.pop() {
            if !denials.spare(&mut clause) {
                continue;
            }
            clause.implied_by.set(property, true);
            for implied in lexicon.property(property).implies.without(reached).iter() {
                reached.set(implied, true);
                let consequence = Clause { value: Word::Property(implied), ..clause.clone() };
                waiting.push((implied, consequence.clone()));
                clauses.push(consequence);
            }
        }
        check_size(clauses.len())?;
    }
    Ok(())
}

//! Where on the starting board a hidden rule's causes and targets are.

use miau_engine::reaction::{Destination, Reaction, Selector, Trigger};
use miau_engine::{Entity, Game, Pos, Properties, Property, Word};

/// More cells than this at either end would bury the board in arrows.
const MOST: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub causes: Vec<Pos>,
    /// What the rule acts on, or where it teleports to.
    pub targets: Vec<Pos>,
}

pub(super) fn link(rule: &Reaction, siblings: &[Reaction], game: &Game) -> Link {
    let followed = siblings.iter().find(|other| Some(&other.id) == rule.condition.rule.as_ref());
    let cause = followed.filter(|_| rule.condition.object.is_none()).unwrap_or(rule);
    let cells = |selector: Option<&Selector>| -> Vec<Pos> {
        let Some(selector) = selector else { return Vec::new() };
        let found = game.state().entities().filter(|&(entity, has)| matches(selector, entity, has, game));
        found.map(|(entity, _)| entity.pos).take(MOST).collect()
    };
    let causes = cells(cause.condition.object.as_ref());
    let target = rule.action.target.clone().or(rule.action.effect.default_target());
    let offset = (rule.action.params.dx.unwrap_or(0), rule.action.params.dy.unwrap_or(0));
    let targets = match (&rule.action.params.to, &target) {
        (Some(Destination::Cell(pos)), _) => vec![*pos],
        (Some(Destination::Next(place)), _) => cells(Some(place)),
        _ if offset != (0, 0) => causes.iter().filter_map(|&pos| game.level().size().shift(pos, offset)).collect(),
        (None, Some(Selector::Name(name))) if name == "self" => causes.clone(),
        (None, Some(Selector::Name(name))) if name == "other" => match cause.trigger {
            Trigger::PlayerTouch => cells(Some(&Selector::named("player"))),
            _ => cells(cause.condition.other.as_ref()),
        },
        (None, target) => cells(target.as_ref()),
    };
    Link { causes, targets }
}

/// What depends on a turn, such as `self` or `at`, matches nothing.
fn matches(selector: &Selector, entity: &Entity, has: Properties, game: &Game) -> bool {
    let level = game.level();
    match selector {
        Selector::Filter { is, not, at } => {
            let holds = |part: &Selector| matches(part, entity, has, game);
            at.is_none() && is.as_deref().is_none_or(holds) && !not.iter().any(holds)
        }
        Selector::Name(name) => match (name.strip_prefix('#'), level.lexicon.word(name)) {
            (Some(label), _) => {
                level.file.pieces.get(entity.id as usize).is_some_and(|piece| piece.label.as_deref() == Some(label))
            }
            (_, Some(Word::Noun(noun))) => entity.kind.noun() == noun,
            (_, Some(Word::Property(property))) => has.has(property),
            _ => name == "player" && has.has(Property::YOU),
        },
    }
}

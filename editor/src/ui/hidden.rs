//! Forms for hidden rules and for `initial`. A choice fills in all that it needs, so a rule is whole at every step.

use egui::{DragValue, Label, RichText, Sense, Ui};
use miau_engine::data::{Path, Segment};
use miau_engine::pattern::{Moment, Pass};
use miau_engine::reaction::{Action, Condition, Destination, Effect, Heading, Params, Reaction, Selector, Trigger};
use miau_engine::words::fold;
use miau_engine::{LevelFile, Problem};
use miau_language::{Text, text, tr};
use strum::VariantArray;

use super::selector::{Menus, NameKinds, removable};
use super::widgets::{self, choice, note, row, section, sign};
use super::{check, patterns, terms};
use crate::editor::Editor;
use crate::editor::panels::{Place, TypedId};
use crate::model::Draft;

const COMPASS: [Heading; 4] = [Heading::Up, Heading::Right, Heading::Down, Heading::Left];

struct Form<'a> {
    menus: Menus<'a>,
    problems: Vec<&'a Problem>,
    unfolded: Option<Place>,
    aiming: Option<Place>,
    /// What a rule's id field held on the last frame and holds on this one, while it is being typed in.
    typed_before: Option<TypedId>,
    typed_id: Option<TypedId>,
}

pub fn show(editor: &mut Editor, draft: &mut Draft, ui: &mut Ui) {
    let known = draft.keys.clone();
    let mut form = Form {
        menus: Menus {
            vocabulary: editor.preview().vocabulary(&known, &editor.catalog, editor.owner.as_deref()),
            preview: editor.preview(),
        },
        problems: check::current_problems(editor).collect(),
        unfolded: editor.panels.unfolded,
        aiming: editor.panels.aiming,
        typed_before: editor.panels.typed_id.clone(),
        typed_id: None,
    };
    form.rules(draft.keys_mut(), &known.hidden, ui);
    if let Some(typed) = form.typed_id.as_ref().filter(|_| form.typed_id != form.typed_before)
        && !draft.rename_rule(typed.place, typed.text.trim())
    {
        draft.rename_rule(typed.place, &typed.first);
    }
    form.initial(&mut draft.keys_mut().initial, ui);
    if !known.hidden.is_empty() {
        check::fairness(editor.verdict(), ui);
    }
    let Form { unfolded, aiming, typed_id, .. } = form;
    editor.panels.typed_id = typed_id;
    (editor.panels.unfolded, editor.panels.aiming) = (unfolded, aiming.filter(|_| aiming == unfolded));
}

/// A pattern is told by its author's words or by its id, since its text may be long and changes as it is typed.
fn summary(rule: &Reaction, siblings: &[Reaction]) -> String {
    let parts = rule.describe_in_parts(siblings);
    match (&rule.pass, &rule.description) {
        (None, _) => parts.to_string(),
        (Some(_), Some(description)) => description.clone(),
        (Some(_), None) => tr!("editor-hidden-pattern-summary", occasion = parts.occasion, id = rule.id),
    }
}

/// What an entry's card asks for.
#[derive(Clone, Copy)]
enum ListEdit {
    MoveTo(usize),
    Remove,
}

/// Moves or removes an entry of a list, and returns where it is now.
fn rearrange<T>(list: &mut Vec<T>, index: usize, edit: ListEdit) -> Option<usize> {
    let entry = list.remove(index);
    let ListEdit::MoveTo(to) = edit else { return None };
    list.insert(to, entry);
    Some(to)
}

impl Form<'_> {
    fn rules(&mut self, keys: &mut LevelFile, before: &[Reaction], ui: &mut Ui) {
        section(ui, &tr!("editor-hidden"));
        let mut moved = None;
        for (index, rule) in keys.hidden.iter_mut().enumerate() {
            let (place, summary) = (Place::Hidden(index), summary(rule, before));
            let others: Vec<&String> = before.iter().map(|other| &other.id).filter(|id| **id != rule.id).collect();
            let asked = self.card(ui, place, (index, before.len()), &summary, |form, ui| {
                if let Some(pass) = &mut rule.pass {
                    form.pass(ui, index, pass);
                    form.conditions(ui, &mut rule.condition, &others, false);
                } else {
                    form.event(ui, rule, &others);
                    form.conditions(ui, &mut rule.condition, &others, true);
                    let has_self = rule.condition.object.is_some() || rule.trigger == Trigger::RuleFired;
                    form.action(ui, place, &mut rule.action, has_self, rule.trigger == Trigger::While);
                }
                let usual = if rule.pass.is_some() {
                    tr!("editor-rule-told-as.pattern")
                } else {
                    tr!("editor-rule-told-as.summary")
                };
                row(ui, text!("editor-rule-told-as"), |ui| {
                    widgets::optional_text(ui, &mut rule.description, &usual, 2)
                });
                form.id(ui, index, &rule.id, &others);
            });
            moved = asked.map(|edit| (index, edit)).or(moved);
        }
        if let Some((index, edit)) = moved {
            (self.unfolded, self.typed_id) = (rearrange(&mut keys.hidden, index, edit).map(Place::Hidden), None);
        }
        if keys.hidden.is_empty() {
            note(ui, tr!("editor-hidden.note"));
        }
        let adds_reaction = ui.button(tr!("editor-hidden-add-rule")).clicked();
        if ui.button(tr!("editor-hidden-add-pattern")).clicked() || adds_reaction {
            let is_free = |id: &String| keys.hidden.iter().all(|rule| rule.id != *id);
            let id = (keys.hidden.len() + 1..).map(|number| format!("rule-{number}")).find(is_free).unwrap_or_default();
            let condition =
                Condition { object: Some(Selector::named(&self.menus.likely_noun())), ..Condition::default() };
            self.unfolded = Some(Place::Hidden(keys.hidden.len()));
            let pass = Pass { moment: Moment::Moved, text: patterns::blank_pass(Moment::Moved).into() };
            keys.hidden.push(match adds_reaction {
                true => Reaction { id, condition, ..Reaction::default() },
                false => Reaction { id, pass: Some(pass), ..Reaction::default() },
            });
        }
    }

    fn pass(&self, ui: &mut Ui, index: usize, pass: &mut Pass) {
        let is_blank = pass.text == patterns::blank_pass(pass.moment);
        if row(ui, text!("editor-rule-moment"), |ui| {
            choice(ui, &mut pass.moment, Moment::VARIANTS.iter().copied(), terms::moment)
        }) && is_blank
        {
            pass.text = patterns::blank_pass(pass.moment).into();
        }
        let path = Path::of("hidden").index(index).key(pass.moment.key());
        let own = Vec::from_iter(self.problems.iter().copied().filter(|problem| problem.path == path));
        patterns::pass_field(ui, &mut pass.text, &own);
    }

    fn initial(&mut self, actions: &mut Vec<Action>, ui: &mut Ui) {
        section(ui, &tr!("editor-initial"));
        let (mut moved, count) = (None, actions.len());
        for (index, action) in actions.iter_mut().enumerate() {
            let summary = tr!("editor-initial-summary", outcome = action.describe());
            let place = Place::Initial(index);
            let asked =
                self.card(ui, place, (index, count), &summary, |form, ui| form.action(ui, place, action, false, false));
            moved = asked.map(|edit| (index, edit)).or(moved);
        }
        if let Some((index, edit)) = moved {
            self.unfolded = rearrange(actions, index, edit).map(Place::Initial);
        }
        if ui.button(tr!("editor-initial-add")).on_hover_text(tr!("editor-initial-add.tip")).clicked() {
            self.unfolded = Some(Place::Initial(count));
            actions.push(Action { effect: Effect::HideExit, ..Action::default() });
        }
    }

    /// An entry's summary and problems, and its form if it is open.
    fn card(
        &mut self,
        ui: &mut Ui,
        place: Place,
        (index, count): (usize, usize),
        summary: &str,
        fields: impl FnOnce(&mut Self, &mut Ui),
    ) -> Option<ListEdit> {
        let is_open = self.unfolded == Some(place);
        let path = [
            Segment::Key(if matches!(place, Place::Hidden(_)) { "hidden" } else { "initial" }.into()),
            Segment::Index(index),
        ];
        let contents = |ui: &mut Ui| {
            let title = format!("{} {}. {summary}", if is_open { "▾" } else { "▸" }, index + 1);
            if ui.add(Label::new(RichText::new(title)).wrap().sense(Sense::click())).clicked() {
                self.unfolded = (!is_open).then_some(place);
            }
            if is_open {
                fields(self, ui);
            }
            for problem in self.problems.iter().filter(|problem| problem.path.0.starts_with(&path)) {
                check::problem(ui, problem, problem.message.clone());
            }
            if !is_open {
                return None;
            }
            widgets::from_right(ui, |ui| {
                let removed = sign(ui, true, "✕", &tr!("editor-hidden-remove")).then_some(ListEdit::Remove);
                let later =
                    sign(ui, index + 1 < count, "▼", &tr!("editor-later")).then_some(ListEdit::MoveTo(index + 1));
                removed
                    .or(later)
                    .or(sign(ui, index > 0, "▲", &tr!("editor-earlier")).then(|| ListEdit::MoveTo(index - 1)))
            })
        };
        ui.push_id(place, |ui| widgets::card(ui, contents)).inner
    }

    /// A rule keeps its first id while the field holds one that it cannot have.
    fn id(&mut self, ui: &mut Ui, place: usize, id: &str, others: &[&String]) {
        let typed = self.typed_before.clone().filter(|typed| typed.place == place);
        let mut typed = typed.unwrap_or_else(|| TypedId { place, first: id.into(), text: id.into() });
        let field = row(ui, text!("editor-field-id"), |ui| ui.add(widgets::line(ui, &mut typed.text, "")));
        if others.iter().any(|other| *other == typed.text.trim()) {
            widgets::error(ui, tr!("editor-rule-id-taken"));
        }
        self.typed_id = (field.has_focus() || field.changed()).then_some(typed);
    }

    fn event(&self, ui: &mut Ui, rule: &mut Reaction, others: &[&String]) {
        let triggers = Trigger::VARIANTS.iter().copied().filter(|&it| it != Trigger::RuleFired || !others.is_empty());
        if row(ui, text!("editor-rule-when"), |ui| choice(ui, &mut rule.trigger, triggers, terms::trigger)) {
            self.fit_to_trigger(rule, others);
        }
        let (needs_object, condition) = (rule.trigger.needs_object(), &mut rule.condition);
        match &mut condition.object {
            Some(object) if needs_object => self.menus.selector(ui, text!("editor-rule-object"), object),
            object => {
                drop(object.take_if(|object| {
                    !removable(ui, |ui| self.menus.selector(ui, text!("editor-rule-object"), object))
                }))
            }
        }
        if rule.trigger == Trigger::ObjectTouch {
            self.defaulted(ui, text!("editor-rule-touches"), &mut condition.other, Selector::named("any"));
        }
        if let Some(count) = &mut condition.count {
            let label = if rule.trigger == Trigger::DeathCount {
                text!("editor-rule-deaths")
            } else {
                text!("editor-rule-under")
            };
            row(ui, label, |ui| ui.add(DragValue::new(count).range(0..=1_000_000).speed(0.1)));
        }
        if rule.trigger == Trigger::Turn {
            let mut every = condition.every.unwrap_or(1);
            if row(ui, text!("editor-rule-every"), |ui| {
                ui.add(DragValue::new(&mut every).range(1..=1_000_000).speed(0.1))
            })
            .changed()
            {
                condition.every = Some(every);
            }
        }
        if let Some(direction) = &mut condition.direction {
            row(ui, text!("editor-rule-direction"), |ui| {
                choice(ui, direction, COMPASS.into_iter().chain([Heading::Backwards]), |way| way.shown())
            });
        }
        condition.rule.iter_mut().for_each(|id| rule_menu(ui, text!("editor-rule-rule"), id, others));
        condition.sentence.iter_mut().for_each(|sentence| self.sentence(ui, sentence));
    }

    fn fit_to_trigger(&self, rule: &mut Reaction, others: &[&String]) {
        let (trigger, old) = (rule.trigger, std::mem::take(&mut rule.condition));
        let takes = |key: &str| trigger.own_key() == Some(key);
        let object =
            old.object.clone().or_else(|| trigger.needs_object().then(|| Selector::named(&self.menus.likely_noun())));
        rule.condition = Condition {
            object,
            other: old.other.clone().filter(|_| takes("other")),
            count: takes("count").then_some(old.count.unwrap_or(1)),
            direction: takes("direction").then_some(Heading::Up),
            every: None,
            rule: others.first().filter(|_| takes("rule")).map(|id| id.to_string()),
            sentence: takes("sentence").then(|| old.sentence.clone().unwrap_or("WALL IS STOP".into())),
            ..old
        };
        if trigger == Trigger::While && !rule.action.effect.is_mark() {
            rule.action = Action { effect: Effect::BecomeDangerous, params: Params::default(), ..rule.action.clone() };
        }
    }

    /// Three menus for a plain sentence. A longer one came from a file, and is changed as text.
    fn sentence(&self, ui: &mut Ui, sentence: &mut String) {
        let before: Vec<String> = sentence.split_whitespace().map(fold).collect();
        let mut words = before.clone();
        let [subject, verb, value] = &mut words[..] else {
            return drop(row(ui, text!("editor-rule-sentence"), |ui| ui.add(widgets::line(ui, sentence, ""))));
        };
        row(ui, text!("editor-rule-subject"), |ui| self.menus.name(ui, subject, NameKinds::Nouns));
        row(ui, text!("editor-rule-verb"), |ui| verb_menu(ui, verb));
        row(ui, text!("editor-rule-value"), |ui| {
            self.menus.name(ui, value, if verb == "is" { NameKinds::NounsAndProperties } else { NameKinds::Nouns })
        });
        if words != before {
            *sentence = words.join(" ").to_uppercase();
        }
    }

    /// A pattern finds its own things, so it takes no selectors.
    fn conditions(&self, ui: &mut Ui, condition: &mut Condition, others: &[&String], takes_selectors: bool) {
        self.menus.list(ui, text!("editor-rule-if-some"), &mut condition.some);
        self.menus.list(ui, text!("editor-rule-if-no"), &mut condition.none);
        for (label, ids) in [
            (text!("editor-rule-after"), &mut condition.after),
            (text!("editor-rule-not-after"), &mut condition.unless),
        ] {
            ids.retain_mut(|id| removable(ui, |ui| rule_menu(ui, label, id, others)));
        }
        condition.once = condition.once
            && removable(ui, |ui| {
                drop(row(ui, text!("editor-rule-only"), |ui| ui.label(tr!("editor-rule-only.once"))))
            });
        let entries = |ui: &mut Ui| {
            let (before, noun) = (condition.clone(), || Selector::named(&self.menus.likely_noun()));
            let mut offer = |offered: bool, text: Text| offered && widgets::option(ui, false, text.to_string());
            if offer(takes_selectors && condition.object.is_none(), text!("editor-rule-and.each")) {
                condition.object = Some(noun());
            }
            condition.some.extend(offer(takes_selectors, text!("editor-rule-and.some")).then(noun));
            condition.none.extend(offer(takes_selectors, text!("editor-rule-and.none")).then(noun));
            condition
                .after
                .extend(offer(!others.is_empty(), text!("editor-rule-and.after")).then(|| others[0].clone()));
            condition
                .unless
                .extend(offer(!others.is_empty(), text!("editor-rule-and.not-after")).then(|| others[0].clone()));
            condition.once |= offer(!condition.once, text!("editor-rule-and.once"));
            *condition != before
        };
        row(ui, text!("editor-rule-and"), |ui| widgets::menu(ui, tr!("editor-rule-and.menu"), entries));
    }

    /// A selector that the file leaves out until it is changed.
    fn defaulted(&self, ui: &mut Ui, label: Text, value: &mut Option<Selector>, usual: Selector) {
        let mut selector = value.clone().unwrap_or(usual.clone());
        self.menus.selector(ui, label, &mut selector);
        if value.is_some() || selector != usual {
            *value = Some(selector);
        }
    }

    fn action(&mut self, ui: &mut Ui, place: Place, action: &mut Action, has_self: bool, only_marks: bool) {
        let effects = Effect::VARIANTS.iter().copied().filter(|effect| effect.is_mark() || !only_marks);
        if row(ui, text!("editor-rule-then"), |ui| choice(ui, &mut action.effect, effects, terms::effect)) {
            let (effect, noun) = (action.effect, self.menus.likely_noun());
            let takes = |key: &str| effect.keys().contains(&key);
            let lacks_self = !has_self && effect.default_target() == Some(Selector::named("self"));
            let keeps_target = effect.default_target() == Some(Selector::named("self"));
            let target = action.target.take().filter(|_| keeps_target);
            action.target = target.or_else(|| lacks_self.then(|| Selector::named(&noun)));
            action.params = Params {
                property: takes("property").then(|| action.params.property.clone().unwrap_or("push".into())),
                to: takes("to").then(|| Destination::Cell(Default::default())),
                noun: takes("noun").then(|| action.params.noun.clone().unwrap_or(noun)),
                ..Params::default()
            };
            self.aiming = takes("to").then_some(place);
        }
        if let Some(usual) = action.effect.default_target() {
            self.defaulted(ui, text!("editor-rule-target"), &mut action.target, usual);
        }
        let params = &mut action.params;
        params.property.iter_mut().for_each(|name| {
            row(ui, text!("editor-rule-property"), |ui| self.menus.name(ui, name, NameKinds::Properties))
        });
        params
            .noun
            .iter_mut()
            .for_each(|name| row(ui, text!("editor-rule-noun"), |ui| self.menus.name(ui, name, NameKinds::Nouns)));
        if action.effect == Effect::Nudge {
            let ways = [None, Some(Heading::Gravity), Some(Heading::Backwards)].into_iter().chain(COMPASS.map(Some));
            let name = |way: &Option<Heading>| way.map_or_else(|| tr!("editor-rule-way.facing"), Heading::shown);
            row(ui, text!("editor-rule-way"), |ui| choice(ui, &mut params.direction, ways, name));
            widgets::unlabelled(ui, |ui| widgets::checkbox(ui, &mut params.repeat, &tr!("editor-rule-repeat")));
            let mut pushes = params.push != Some(false);
            widgets::unlabelled(ui, |ui| widgets::checkbox(ui, &mut pushes, &tr!("editor-rule-pushes")));
            if pushes != (params.push != Some(false)) {
                params.push = (!pushes).then_some(false);
            }
        }
        if action.effect.keys().contains(&"to") {
            self.destination(ui, place, params);
        }
    }

    fn destination(&mut self, ui: &mut Ui, place: Place, params: &mut Params) {
        let kinds = [text!("editor-rule-to.cell"), text!("editor-rule-to.next"), text!("editor-rule-to.offset")];
        let mut kind = params.to.as_ref().map_or(2, |to| usize::from(matches!(to, Destination::Next(_))));
        if row(ui, text!("editor-rule-to"), |ui| choice(ui, &mut kind, 0..3, |&kind| kinds[kind])) {
            let next = Destination::Next(Selector::named(&self.menus.likely_noun()));
            params.to = [Destination::Cell(Default::default()), next].into_iter().nth(kind);
            (params.dx, params.dy, self.aiming) = ((kind == 2).then_some(1), None, (kind == 0).then_some(place));
        }
        match &mut params.to {
            Some(Destination::Cell(cell)) => {
                let is_aiming = self.aiming == Some(place);
                let text = if is_aiming { tr!("editor-rule-cell.aiming") } else { tr!("editor-rule-cell.pick", cell) };
                if row(ui, text!("editor-rule-cell"), |ui| ui.add(egui::Button::new(text).selected(is_aiming)))
                    .clicked()
                {
                    self.aiming = (!is_aiming).then_some(place);
                    ui.memory_mut(|memory| memory.stop_text_input());
                }
            }
            Some(Destination::Next(selector)) => self.menus.selector(ui, text!("editor-rule-next"), selector),
            None => row(ui, text!("editor-rule-by"), |ui| {
                for (axis, offset) in [("x ", &mut params.dx), ("y ", &mut params.dy)] {
                    let mut cells = offset.unwrap_or(0);
                    if ui.add(DragValue::new(&mut cells).range(-1000..=1000).speed(0.1).prefix(axis)).changed() {
                        *offset = Some(cells);
                    }
                }
            }),
        }
    }
}

fn rule_menu(ui: &mut Ui, label: Text, id: &mut String, others: &[&String]) {
    row(ui, label, |ui| choice(ui, id, others.iter().map(|id| id.to_string()), Clone::clone));
}

fn verb_menu(ui: &mut Ui, verb: &mut String) {
    let (shown, in_files) = (miau_language::tile(verb), verb.to_uppercase());
    let menu = widgets::menu(ui, &shown, |ui| {
        let offer =
            |each: &&str| widgets::word_option(ui, verb == each, &miau_language::tile(each), &each.to_uppercase());
        let chosen = ["is", "has", "make"].into_iter().filter(offer).last();
        chosen.map(|chosen| *verb = chosen.into()).is_some()
    });
    widgets::tip_if_translated(menu, &shown, &in_files);
}

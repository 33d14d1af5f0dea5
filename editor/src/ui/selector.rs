//! Menus for the names in a reaction, so that none has to be typed.

use egui::Ui;
use miau_engine::Name;
use miau_engine::catalog::{Meaning, Vocabulary};
use miau_engine::reaction::{Reach, Selector};
use miau_engine::words::Class;
use strum::VariantArray;

use super::widgets::{self, choice, from_right, rest, row, section, sign};
use crate::analysis::Preview;

/// Which names a menu offers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NameKinds {
    Nouns,
    Properties,
    NounsAndProperties,
    Selectors,
}

pub struct Menus<'a> {
    pub vocabulary: Vocabulary<'a>,
    pub preview: &'a Preview,
}

impl Menus<'_> {
    fn is_noun(&self, name: &str) -> bool {
        self.vocabulary.meaning_of(&Name::object(name)).is_some_and(Meaning::has_objects)
    }

    fn is_property(&self, name: &str) -> bool {
        let meaning = self.vocabulary.get(name).map(|entry| entry.meaning);
        meaning.is_some_and(|meaning| meaning.class() == Class::Property)
    }

    /// A noun for a new rule to start with: one of the level's own, and none of the usual furniture if there is a choice.
    pub fn likely_noun(&self) -> String {
        let nouns = self.preview.names.iter().filter(|name| self.is_noun(name));
        let is_furniture = |name: &&String| ["miau", "robot", "wall", "flag", "exit"].contains(&name.as_str());
        nouns.min_by_key(is_furniture).map_or("rock".into(), Clone::clone)
    }

    fn shown(&self, name: &str) -> String {
        match name {
            "player" => "player".into(),
            "any" => "anything".into(),
            "self" => "that object".into(),
            "other" => "what it touched".into(),
            name if self.is_property(name) => name.to_uppercase(),
            name => name.into(),
        }
    }

    fn groups(&self, offer: NameKinds) -> Vec<(&'static str, Vec<String>)> {
        let all = self.vocabulary.names();
        let those =
            |wanted: &dyn Fn(&str) -> bool| all.iter().filter(|name| wanted(name)).map(|&name| name.into()).collect();
        let is_used = |name: &str| self.preview.names.contains(name);
        let (selectors, nouns) = (offer == NameKinds::Selectors, offer != NameKinds::Properties);
        let groups = [
            (selectors, "Roles", ["player", "self", "other", "any", "text"].map(String::from).into()),
            (nouns, "In this level", those(&|name| self.is_noun(name) && is_used(name))),
            (selectors, "Labels", self.preview.labels.keys().map(|label| format!("#{label}")).collect()),
            (offer != NameKinds::Nouns, "Properties", those(&|name| self.is_property(name))),
            (nouns, "Other nouns", those(&|name| self.is_noun(name) && !is_used(name))),
        ];
        let is_offered = |(offered, _, names): &(bool, _, Vec<String>)| *offered && !names.is_empty();
        groups.into_iter().filter(is_offered).map(|(_, title, names)| (title, names)).collect()
    }

    pub fn name(&self, ui: &mut Ui, value: &mut String, offer: NameKinds) {
        widgets::menu(ui, self.shown(value), |ui| {
            let mut chosen = None;
            for (title, names) in self.groups(offer) {
                section(ui, title);
                let offered = |name: &String| widgets::option(ui, name == value, self.shown(name));
                chosen = names.into_iter().filter(offered).last().or(chosen);
            }
            chosen.map(|name| *value = name).is_some()
        });
    }

    /// A row for a selector, and more for the parts of one that is narrowed down.
    pub fn selector(&self, ui: &mut Ui, label: &str, selector: &mut Selector) {
        let mut main = match &*selector {
            Selector::Filter { is, .. } => is.as_deref().cloned().unwrap_or(Selector::Any),
            name => name.clone(),
        };
        let (before, is_filter) = (main.clone(), matches!(selector, Selector::Filter { .. }));
        let toggled = row(ui, label, |ui| {
            from_right(ui, |ui| {
                let toggled = if is_filter {
                    sign(ui, true, "✕", "Do not narrow it")
                } else {
                    sign(ui, true, "⋯", "Narrow it down")
                };
                rest(ui, |ui| match main.name() {
                    Some(mut name) => {
                        self.name(ui, &mut name, NameKinds::Selectors);
                        main = Selector::named(&name);
                    }
                    None => drop(ui.label("a filter")),
                });
                toggled
            })
        });
        match selector {
            _ if toggled && !is_filter => {
                *selector = Selector::Filter { is: Some(main.into()), not: Vec::new(), at: None }
            }
            Selector::Filter { is, not, at } if !toggled => {
                if main != before {
                    *is = Some(main.into());
                }
                ui.push_id(label, |ui| self.filter(ui, not, at));
            }
            _ => *selector = main,
        }
    }

    fn filter(&self, ui: &mut Ui, not: &mut Vec<Selector>, at: &mut Option<Reach>) {
        let reaches = [None].into_iter().chain(Reach::VARIANTS.iter().copied().map(Some));
        row(ui, "   where", |ui| choice(ui, at, reaches, |at| at.map_or("anywhere".into(), |at| at.to_string())));
        self.list(ui, "   except", not);
        if row(ui, "", |ui| ui.button("Add an exception").clicked()) {
            not.push(Selector::Player);
        }
    }

    /// Selectors that can each be removed.
    pub fn list(&self, ui: &mut Ui, label: &str, selectors: &mut Vec<Selector>) {
        let mut index = 0;
        selectors.retain_mut(|selector| {
            index += 1;
            ui.push_id((label, index), |ui| removable(ui, |ui| self.selector(ui, label, selector))).inner
        });
    }
}

/// Rows of a form with a button beside them that removes them. Returns whether to keep them.
pub fn removable(ui: &mut Ui, rows: impl FnOnce(&mut Ui)) -> bool {
    let beside = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            ui.set_width(ui.available_width() - 24.0);
            rows(ui);
        });
        !sign(ui, true, "✕", "Remove")
    };
    ui.horizontal_top(beside).inner
}

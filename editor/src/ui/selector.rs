//! Menus for the names in a reaction, so that none has to be typed.

use egui::Ui;
use miau_engine::Name;
use miau_engine::catalog::{Meaning, Vocabulary};
use miau_engine::reaction::{Reach, Selector};
use miau_engine::words::Class;
use miau_language::{Text, text, tr};
use strum::VariantArray;

use super::terms;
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

    /// What a menu calls a name, and how files spell it if it is a word of the board.
    fn shown(&self, name: &str) -> (String, String) {
        let role = match name {
            "player" => tr!("editor-role-player"),
            "any" => tr!("editor-role-any"),
            "self" => tr!("editor-role-self"),
            "other" => tr!("editor-role-other"),
            name if self.is_property(name) => return (miau_language::tile(name), name.to_uppercase()),
            name => return (miau_language::word(name), name.into()),
        };
        (role.clone(), role)
    }

    fn groups(&self, offer: NameKinds) -> Vec<(Text, Vec<String>)> {
        let all = self.vocabulary.names();
        let those =
            |wanted: &dyn Fn(&str) -> bool| all.iter().filter(|name| wanted(name)).map(|&name| name.into()).collect();
        let is_used = |name: &str| self.preview.names.contains(name);
        let (selectors, nouns) = (offer == NameKinds::Selectors, offer != NameKinds::Properties);
        let groups = [
            (
                selectors,
                text!("editor-names-roles"),
                ["player", "self", "other", "any", "text"].map(String::from).into(),
            ),
            (nouns, text!("editor-names-in-level"), those(&|name| self.is_noun(name) && is_used(name))),
            (
                selectors,
                text!("editor-names-labels"),
                self.preview.labels.keys().map(|label| format!("#{label}")).collect(),
            ),
            (offer != NameKinds::Nouns, text!("editor-names-properties"), those(&|name| self.is_property(name))),
            (nouns, text!("editor-names-other-nouns"), those(&|name| self.is_noun(name) && !is_used(name))),
        ];
        let is_offered = |(offered, _, names): &(bool, _, Vec<String>)| *offered && !names.is_empty();
        groups.into_iter().filter(is_offered).map(|(_, title, names)| (title, names)).collect()
    }

    pub fn name(&self, ui: &mut Ui, value: &mut String, offer: NameKinds) {
        let (shown, in_files) = self.shown(value);
        let menu = widgets::menu(ui, &shown, |ui| {
            let mut chosen = None;
            for (title, names) in self.groups(offer) {
                section(ui, &title.to_string());
                let offered = |name: &String| {
                    let (shown, in_files) = self.shown(name);
                    widgets::word_option(ui, name == value, &shown, &in_files)
                };
                chosen = names.into_iter().filter(offered).last().or(chosen);
            }
            chosen.map(|name| *value = name).is_some()
        });
        widgets::tip_if_translated(menu, &shown, &in_files);
    }

    /// A row for a selector, and more for the parts of one that is narrowed down.
    pub fn selector(&self, ui: &mut Ui, label: Text, selector: &mut Selector) {
        let mut main = match &*selector {
            Selector::Filter { is, .. } => is.as_deref().cloned().unwrap_or(Selector::Any),
            name => name.clone(),
        };
        let (before, is_filter) = (main.clone(), matches!(selector, Selector::Filter { .. }));
        let toggled = row(ui, label, |ui| {
            from_right(ui, |ui| {
                let toggled = if is_filter {
                    sign(ui, true, "✕", &tr!("editor-filter-remove"))
                } else {
                    sign(ui, true, "⋯", &tr!("editor-filter-add"))
                };
                rest(ui, |ui| match main.name() {
                    Some(mut name) => {
                        self.name(ui, &mut name, NameKinds::Selectors);
                        main = Selector::named(&name);
                    }
                    None => drop(ui.label(tr!("editor-filter-nested"))),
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
        row(ui, text!("editor-filter-where"), |ui| {
            choice(ui, at, reaches, |at| at.as_ref().map_or(text!("editor-reach-anywhere"), terms::reach))
        });
        self.list(ui, text!("editor-filter-except"), not);
        if widgets::unlabelled(ui, |ui| ui.button(tr!("editor-filter-add-exception")).clicked()) {
            not.push(Selector::Player);
        }
    }

    /// Selectors that can each be removed.
    pub fn list(&self, ui: &mut Ui, label: Text, selectors: &mut Vec<Selector>) {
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
        !sign(ui, true, "✕", &tr!("editor-remove"))
    };
    ui.horizontal_top(beside).inner
}

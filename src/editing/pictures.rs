//! Words and objects for the editor's panels, in the board's own art.

use egui::emath::GuiRounding;
use egui::epaint::RectShape;
use egui::{Color32, Painter, Rect, pos2};
use miau_editor::Pictures;
use miau_engine::catalog::{Meaning, NounDef, Palette, Picture, Vocabulary};
use miau_engine::{Level, Name};

use crate::app::Thumbnail;
use crate::draw::{Art, Style, Theme, WordClass, WordState, emoji_svg};

const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

pub struct Icons<'a> {
    pub textures: &'a mut crate::app::Icons,
    pub theme: Theme,
    pub palette: Palette,
    pub style: Style,
}

impl Icons<'_> {
    fn draw(&mut self, painter: &Painter, rect: Rect, art: Art) {
        let rect = rect.round_to_pixels(painter.pixels_per_point());
        let texture = self.textures.texture(painter.ctx(), art, rect.width().max(1.0));
        painter.image(texture, rect, WHOLE, Color32::WHITE);
    }
}

impl Pictures for Icons<'_> {
    fn paint(&mut self, painter: &Painter, rect: Rect, name: &Name, vocabulary: &Vocabulary) {
        let meaning = vocabulary.meaning_of(name);
        let built_in_look =
            if let Some(Meaning::BuiltIn(word)) = meaning { word.emoji().map(NounDef::with_emoji) } else { None };
        let (class, look) = match meaning {
            Some(Meaning::BuiltIn(word)) => (word.class().into(), built_in_look.as_ref()),
            Some(Meaning::Noun(look)) => (WordClass::Noun, Some(look)),
            Some(invented) => (invented.class().into(), None),
            None => (WordClass::Noun, None),
        };
        let color = self.theme.word(&self.palette, name.text(), class, look);
        let art = match (name, look) {
            (Name::Word(text), _) => Art::word(text, class, WordState::Live, look, color, &self.theme),
            (Name::Object(noun), Some(look)) => Art::object(noun, look, color, &self.theme),
            (Name::Object(_), None) => Art::emoji("❓"),
        };
        self.draw(painter, rect, art);
    }

    fn paint_picture(&mut self, painter: &Painter, rect: Rect, picture: &Picture) {
        self.draw(painter, rect, Art::picture(picture.clone()));
    }

    fn has_emoji(&self, emoji: &str) -> bool {
        emoji_svg(emoji).is_some()
    }

    fn paint_level(&mut self, painter: &Painter, rect: Rect, key: String, load: &dyn Fn() -> Option<Level>) {
        let drawn = self.textures.thumbnail(painter.ctx(), key, rect.size(), self.style, || load().map(Into::into));
        if let Thumbnail::Ready(texture) = drawn {
            painter.add(
                RectShape::filled(rect.round_to_pixels(painter.pixels_per_point()), 5, Color32::WHITE)
                    .with_texture(texture, WHOLE),
            );
        }
    }
}

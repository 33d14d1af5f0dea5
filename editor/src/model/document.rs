//! A draft and its history.

use std::collections::VecDeque;

use super::Draft;

/// Steps that can be undone.
const HISTORY: usize = 1000;

/// Every step is a whole draft, of a level or of a pack, so no kind of edit can be left out of undo.
#[derive(Clone, Debug)]
pub struct Document<D = Draft> {
    draft: D,
    past: VecDeque<D>,
    future: Vec<D>,
    /// The step that is still being made, such as a stroke or the typing in one field: its tag, and the draft before it.
    open: Option<(u64, D)>,
}

impl<D: Clone + PartialEq> Document<D> {
    pub fn new(draft: D) -> Document<D> {
        Document { draft, past: VecDeque::new(), future: Vec::new(), open: None }
    }

    pub fn draft(&self) -> &D {
        &self.draft
    }

    /// Makes one step. One that changes nothing is not kept.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut D) -> T) -> T {
        self.seal();
        let result = self.extend(0, |draft, _| change(draft));
        self.seal();
        result
    }

    /// Adds to the open step if it has this tag, or else opens one. `change` also gets the draft before that step.
    pub fn extend<T>(&mut self, tag: u64, change: impl FnOnce(&mut D, &D) -> T) -> T {
        self.seal_unless(tag);
        let (_, before) = self.open.get_or_insert_with(|| (tag, self.draft.clone()));
        change(&mut self.draft, before)
    }

    /// Changes the draft as a part of the last step.
    pub fn amend(&mut self, change: impl FnOnce(&mut D)) {
        change(&mut self.draft);
    }

    pub fn seal_unless(&mut self, tag: u64) {
        if self.open.as_ref().is_some_and(|(open, _)| *open != tag) {
            self.seal();
        }
    }

    /// Ends the open step.
    pub fn seal(&mut self) {
        let Some((_, before)) = self.open.take().filter(|(_, before)| *before != self.draft) else { return };
        if self.past.len() == HISTORY {
            self.past.pop_front();
        }
        self.past.push_back(before);
        self.future.clear();
    }

    /// Takes back the open step.
    pub fn abandon(&mut self) {
        if let Some((_, before)) = self.open.take() {
            self.draft = before;
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty() || self.open.as_ref().is_some_and(|(_, before)| *before != self.draft)
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.seal();
        self.future.extend(self.past.pop_back().map(|before| std::mem::replace(&mut self.draft, before)));
    }

    pub fn redo(&mut self) {
        self.seal();
        self.past.extend(self.future.pop().map(|after| std::mem::replace(&mut self.draft, after)));
    }
}

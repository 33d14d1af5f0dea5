//! Joins the window to the system's screen readers, through AccessKit. While none is running, no tree is made.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};

use egui::Context;
use egui::accesskit::{
    ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, Live, Node, NodeId, Role, TreeUpdate,
};

use super::system;

/// The node whose text is spoken whenever it changes.
const ANNOUNCER: NodeId = NodeId(1);

/// Takes the newest tree, and whether the window has the keys.
pub(super) type Adapter = Box<dyn FnMut(TreeUpdate, bool)>;

/// What the system calls, on any thread.
#[derive(Clone)]
pub(super) struct Listener {
    ctx: Context,
    is_active: Arc<AtomicBool>,
    requests: Arc<Mutex<Vec<ActionRequest>>>,
}

impl ActivationHandler for Listener {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.is_active.store(true, Relaxed);
        self.ctx.request_repaint();
        None
    }
}

impl DeactivationHandler for Listener {
    fn deactivate_accessibility(&mut self) {
        self.is_active.store(false, Relaxed);
    }
}

impl ActionHandler for Listener {
    fn do_action(&mut self, request: ActionRequest) {
        self.requests.lock().unwrap_or_else(PoisonError::into_inner).push(request);
        self.ctx.request_repaint();
    }
}

pub(super) struct ScreenReader {
    listener: Listener,
    adapter: Option<Adapter>,
    announcement: String,
}

impl ScreenReader {
    pub fn join(ctx: &Context) -> ScreenReader {
        let listener = Listener { ctx: ctx.clone(), is_active: Arc::default(), requests: Arc::default() };
        ScreenReader { adapter: system::accessibility_adapter(listener.clone()), listener, announcement: String::new() }
    }

    pub fn is_listening(&self) -> bool {
        self.listener.is_active.load(Relaxed)
    }

    pub fn take_requests(&self) -> Vec<ActionRequest> {
        std::mem::take(&mut self.listener.requests.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// `narration` is what the frame has to say.
    pub fn show(&mut self, mut tree: TreeUpdate, narration: &[String], has_keys: bool) {
        if !narration.is_empty() {
            // Only a change is spoken, so the same words again get a space.
            let told = narration.join(" ");
            self.announcement = if told == self.announcement { told + " " } else { told };
        }
        let mut announcer = Node::new(Role::Label);
        announcer.set_live(Live::Polite);
        announcer.set_value(self.announcement.as_str());
        tree.nodes[0].1.push_child(ANNOUNCER);
        tree.nodes.push((ANNOUNCER, announcer));
        if let Some(adapter) = &mut self.adapter {
            adapter(tree, has_keys);
        }
    }
}

//! Where saves go.

/// A place that keeps named files. Every error is a reason that can be shown to the player.
pub trait Storage: Send + Sync {
    /// `None` if there is no such file.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;

    /// All or nothing.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String>;

    /// The names of the files that are directly in a folder, without the folder's own.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Runs `work` while no other copy of the game changes anything here.
    fn exclusively(&self, work: &mut dyn FnMut()) {
        work();
    }

    /// The file as messages name it.
    fn describe(&self, name: &str) -> String;
}

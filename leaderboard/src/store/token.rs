//! The secret that keeps a name.

use sha2::{Digest, Sha256};

use super::StoreError;

const LENGTHS: std::ops::RangeInclusive<usize> = 32..=128;

/// It has no `Debug`, so that it gets into no log.
#[derive(Clone, Hash)]
pub struct Token(String);

impl Token {
    pub fn random() -> Result<Token, StoreError> {
        let mut bytes = [0; 24];
        getrandom::fill(&mut bytes).map_err(|error| error.to_string())?;
        Ok(Token(hex::encode(bytes)))
    }

    /// A client may make its own, so that a first answer that is lost does not lose it the name.
    pub fn parse(text: &str) -> Option<Token> {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        (LENGTHS.contains(&text.len()) && is_plain).then(|| Token(text.into()))
    }

    pub fn into_text(self) -> String {
        self.0
    }

    /// All that is stored of it.
    pub(super) fn digest(&self) -> [u8; 32] {
        Sha256::digest(&self.0).into()
    }
}

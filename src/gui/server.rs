//! What all requests share.

#[cfg(feature = "bot")]
use super::bot::Bot;
use super::error::ApiError;
use super::guest::Guest;
use crate::referee::client::EngineCommand;

pub struct Server {
    #[cfg(feature = "bot")]
    pub(super) bot: Bot,
    pub(super) guest: Option<Guest>,
}

impl Server {
    pub fn new(guest: Option<EngineCommand>) -> anyhow::Result<Server> {
        Ok(Server {
            #[cfg(feature = "bot")]
            bot: Bot::new(None)?,
            guest: guest.map(Guest::new).transpose()?,
        })
    }

    pub(super) fn guest(&self) -> Result<&Guest, ApiError> {
        self.guest.as_ref().ok_or(ApiError::NoGuest)
    }
}

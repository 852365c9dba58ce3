//! What all requests share.

use std::path::Path;

#[cfg(feature = "bot")]
use super::bot::Bot;
use super::error::ApiError;
use super::given::Given;
use super::guest::Guest;
use crate::notation::GameOptions;
use crate::referee::client::EngineCommand;
use crate::rng::Rng;

pub struct Server {
    #[cfg(feature = "bot")]
    pub(super) bot: Bot,
    pub(super) guest: Option<Guest>,
    pub(super) given: Option<Given>,
    /// What `--rules` says a new game starts with.
    pub(super) defaults: Option<GameOptions>,
    /// Tells this run from others, so that a tab follows each command line once.
    pub(super) launch: u64,
}

impl Server {
    pub fn new(
        given: Option<&Path>,
        defaults: Option<GameOptions>,
        guest: Option<EngineCommand>,
    ) -> anyhow::Result<Server> {
        Ok(Server {
            #[cfg(feature = "bot")]
            bot: Bot::new(defaults.as_ref().and_then(|options| options.seed))?,
            given: given.map(Given::new).transpose()?,
            guest: guest.map(Guest::new).transpose()?,
            defaults,
            launch: Rng::seeded_or_fresh(None).next_u64(),
        })
    }

    pub(super) fn make_way_for_drawing(&self) {
        #[cfg(feature = "bot")]
        self.bot.pause_analysis();
    }

    pub(super) fn guest(&self) -> Result<&Guest, ApiError> {
        self.guest.as_ref().ok_or(ApiError::NoGuest)
    }
}

//! The subcommands that make the bot's weights.

mod files;
mod fit;
mod round;
mod self_play;
mod train;

super::subcommands! {
    Train(train::Arguments) => train::run,
    SelfPlay(self_play::Arguments) => self_play::run,
    Fit(fit::Arguments) => fit::run,
    RoundWeights(round::Arguments) => round::run,
}

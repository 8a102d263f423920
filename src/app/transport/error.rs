//! What the caller should do about a request that failed. Its cause has been logged already.

use std::time::Duration;

pub type Result<T> = std::result::Result<T, SendError>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SendError {
    /// Nothing was done. Try again after this long.
    RetryAfter(Duration),
    /// It may have been done. Try again, ever more slowly.
    Retry,
    /// This message cannot be edited, so post another in its place.
    PostAnew { old_remains: bool },
    /// Discord will not take this content, and might take plainer.
    Simplify(Rejected),
    /// Only a person can cure this, so tell someone.
    Blocked(Denied),
    /// No token can do this until somebody taps. A post that `may_exist` has no nonce, so a retry could duplicate it.
    AwaitTap { may_exist: bool },
    /// Nothing was done, because the request was withdrawn or its token has expired. Work out anew what to send.
    Outdated,
    /// Nothing can be shown in this channel any more.
    GiveUp(Lost),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejected {
    Content,
    AutoMod,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denied {
    /// The bot cannot see the channel, or is not in the private thread.
    Access,
    Permission,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lost {
    Deleted,
    Locked,
    /// Discord will not let this person's interaction post in public.
    MadePrivate,
}

impl SendError {
    /// Whether the same request may succeed later.
    pub fn is_temporary(self) -> bool {
        matches!(self, Self::RetryAfter(_) | Self::Retry)
    }
}

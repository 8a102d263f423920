//! Ways around faults in serenity. Each file says which.

mod odd_fields;
mod sessions;

pub use odd_fields::{read_fields, rebuild_interaction};
pub use sessions::{Activity, Sessions, open_socket};

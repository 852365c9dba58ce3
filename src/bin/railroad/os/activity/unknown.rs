//! A system that is not known to tell.

use super::{Activity, Family};

pub fn survey(_family: &Family, _activity: &mut Activity) {}

pub fn whole_cores() -> usize {
    super::hardware_threads()
}

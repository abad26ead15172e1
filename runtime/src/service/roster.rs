//! Where each of a service's instances is.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::Error;

/// Names an instance in a [`Service`](crate::Service). No id is used twice, and ids sort in the order of joining.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct InstanceId {
    serial: u64,
    seat: u32,
}

#[derive(Default)]
pub struct Roster {
    seats: Vec<Seat>,
    free: Vec<u32>,
}

struct Seat {
    /// That of the instance that sits here, or 0.
    serial: u64,
    pool: u32,
    position: u32,
    is_sending: bool,
}

impl Roster {
    pub fn add(&mut self, pool: usize, position: usize) -> InstanceId {
        // Shared by all services, so that one's id means nothing to another.
        static NEXT_SERIAL: AtomicU64 = AtomicU64::new(1);
        let serial = NEXT_SERIAL.fetch_add(1, Ordering::Relaxed);
        let taken = Seat { serial, pool: pool as u32, position: position as u32, is_sending: false };
        let seat = self.free.pop().unwrap_or(self.seats.len() as u32);
        match self.seats.get_mut(seat as usize) {
            Some(seat) => *seat = taken,
            None => self.seats.push(taken),
        }
        InstanceId { serial, seat }
    }

    /// An instance's pool, and its position there.
    pub fn find(&self, id: InstanceId) -> Result<(usize, usize), Error> {
        let seat = self.seats.get(id.seat as usize).filter(|seat| seat.serial == id.serial);
        seat.map(|seat| (seat.pool as usize, seat.position as usize)).ok_or(Error::NoSuchInstance)
    }

    pub fn moved(&mut self, id: InstanceId, position: usize) {
        self.seats[id.seat as usize].position = position as u32;
    }

    /// Notes whether an instance is among those with events to deliver, and returns whether it was.
    pub fn set_sending(&mut self, id: InstanceId, is_sending: bool) -> bool {
        std::mem::replace(&mut self.seats[id.seat as usize].is_sending, is_sending)
    }

    pub fn remove(&mut self, id: InstanceId) {
        self.seats[id.seat as usize].serial = 0;
        self.free.push(id.seat);
    }

    pub fn len(&self) -> usize {
        self.seats.len() - self.free.len()
    }
}

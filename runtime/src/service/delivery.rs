//! An event as a service gives it.

use smallvec::SmallVec;

use crate::{Event, InstanceId, WidgetRef};

/// An event, and the instance that it comes from.
///
#[doc = example!()]
/// let (mut service, mut menu) = (Service::new(), Instance::new(Menu::default()));
/// menu.child(menu.quit)?.play_with(|quit| quit.hover, Play::once())?;
/// let id = service.insert(menu);
/// service.tick(Duration::ZERO, Duration::ZERO);
///
/// let (delivery, menu) = (service.next_event().unwrap(), service.take::<Menu>(id)?);
/// assert_eq!((delivery.id, delivery.path()), (id, &[menu.quit.untyped()][..]));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Delivery {
    /// The instance in the service.
    pub id: InstanceId,
    /// What happened.
    pub event: Event,
    pub(super) path: SmallVec<[WidgetRef; 2]>,
}

impl Delivery {
    /// The widgets that lead to the nested instance that the event comes from; empty if it is the instance's own.
    pub fn path(&self) -> &[WidgetRef] {
        &self.path
    }
}

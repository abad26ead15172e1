//! How an instance comes and goes, and the rows of its lists.

use wbp_model::WidgetIndex;

use super::Rows;
use crate::{Anim, AnyInstance, Class, Play, WidgetRef};

/// How instances of a class come and go, as screens or as rows. [`screen`] gives one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Screen {
    /// What to play when it appears.
    pub enter: Option<(Anim, Play)>,
    /// What to play before it is removed.
    pub exit: Option<(Anim, Play)>,
    /// The widget that has the focus first, or holds the control that does.
    pub focus: Option<WidgetRef>,
    /// The button that the back key presses, or the nested blueprint that holds it.
    pub back: Option<WidgetRef>,
    /// Whether the screens beneath it stay visible.
    pub is_modal: bool,
}

/// What a class's `enter`, `exit` and `screen` say.
///
#[doc = bag!()]
/// let screen = host::screen(bag.class());
/// assert!(screen.is_modal && screen.focus == bag.class().widget("Grid"));
/// if let Some((anim, play)) = screen.enter {
///     bag.play(anim, play)?;
/// }
/// assert_eq!(bag.state(bag.anims().open())?, PlayState::Playing);
/// # Ok::<(), Error>(())
/// ```
pub fn screen(class: &Class) -> Screen {
    let wbp_model::Screen { enter, exit, focus, back, is_modal } = class.model().screen;
    let anim = |index: Option<u32>| Some(class.variables().nth(index? as usize)?.anim()).filter(|anim| anim.is_bound());
    let widget = |index: Option<WidgetIndex>| index.map(|index| WidgetRef::new(class.raw(index.0 as usize)));
    Screen {
        enter: anim(enter).map(|anim| (anim, Play::once())),
        exit: anim(exit).map(|anim| (anim, Play::once())).or(anim(enter).map(|anim| (anim, Play::reverse()))),
        focus: widget(focus),
        back: widget(back),
        is_modal,
    }
}

/// The data of a list, if a field of the instance's struct binds it.
///
/// A host makes an instance of the list's [entry](super::WidgetInfo::entry) for each row that is in view, and keeps it
/// for as long as a row with that [id](Rows::id) is.
///
#[doc = bag!()]
/// bag.grid.sync(["Rope", "Lamp"], |name| name.len(), |slot, name| slot.name = name.to_owned());
/// let (tree, grid) = (host::Tree::of(&bag), bag.class().widget("Grid").unwrap());
/// let entry = tree.widgets().find_map(host::WidgetInfo::entry).unwrap();
///
/// let mut row = Instance::with_class((), entry)?;
/// host::rows(&mut bag, grid).unwrap().show(1, &mut row);
/// assert_eq!(host::param(&row, "Name"), Some(&"Lamp".into()));
///
/// let pressed = host::operate(&mut row, &[], entry.widget("Frame").unwrap(), None)?;
/// assert_eq!(pressed.in_row(&bag, &[], grid, 1)?.action::<Bag>(), Some(BagAction::Grid(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rows(instance: &mut AnyInstance, list: WidgetRef) -> Option<&mut dyn Rows> {
    let index = instance.class().index(list.0).ok()?;
    instance.rows(index)
}

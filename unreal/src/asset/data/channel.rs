//! Channels and their keys.

/// One animated number, or one list of events.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Channel {
    /// The field that holds it, such as `Translation`, `FloatCurve` or `RedCurve`.
    pub name: String,
    /// The element, if that field is an array: 1 for the Y of `Translation`.
    pub index: u32,
    /// The material parameter that it drives.
    pub parameter: Option<String>,
    /// Its keys.
    pub data: ChannelData,
}

/// The keys of a channel. The default is an empty curve.
#[derive(Clone, Debug, PartialEq)]
pub enum ChannelData {
    /// A float or double curve.
    Curve(Curve),
    /// Flags (as 0 and 1), bytes or integers.
    Steps {
        /// The value when there are no keys.
        default: Option<f64>,
        /// Times and values.
        keys: Vec<(f64, f64)>,
    },
    /// Times, each with the name of the function that it calls, or an empty one.
    Events(Vec<(f64, String)>),
    /// A type of channel that is not decoded.
    Unsupported {
        /// Such as `MovieSceneStringChannel`.
        type_name: String,
    },
}

impl Default for ChannelData {
    fn default() -> Self {
        Self::Curve(Curve::default())
    }
}

/// A number over time.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Curve {
    /// What happens before the first key.
    pub pre: Extrapolation,
    /// What happens after the last key.
    pub post: Extrapolation,
    /// The value when there are no keys.
    pub default: Option<f64>,
    /// The keys as stored. Times may be negative or equal.
    pub keys: Vec<Key>,
}

/// A point of a curve.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Key {
    /// In the animation's time base.
    pub time: f64,
    /// The value at that time.
    pub value: f64,
    /// The way to the next key.
    pub interp: Interp,
    /// How the editor chose the tangents: 0 auto, 1 user, 2 break, 3 none, 4 smart auto.
    pub tangent_mode: u8,
    /// The slope on arriving.
    pub arrive: f64,
    /// The slope on leaving.
    pub leave: f64,
    /// Which of the weights apply.
    pub weight_mode: WeightMode,
    /// The length of the arriving handle.
    pub arrive_weight: f64,
    /// The length of the leaving handle.
    pub leave_weight: f64,
}

/// The way from a key to the next. The discriminants are the engine's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Interp {
    /// A straight line.
    #[default]
    Linear,
    /// A hold.
    Constant,
    /// A curve that follows the tangents.
    Cubic,
    /// Not set.
    None,
}

/// Which of a key's tangents are weighted. The discriminants are the engine's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WeightMode {
    /// Neither.
    #[default]
    None,
    /// The arriving one.
    Arrive,
    /// The leaving one.
    Leave,
    /// Both.
    Both,
}

/// How a curve goes on beyond its keys. The discriminants are the engine's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Extrapolation {
    /// It repeats.
    Cycle,
    /// It repeats, each time from where it ended.
    CycleWithOffset,
    /// It runs back and forth.
    Oscillate,
    /// It keeps its slope.
    Linear,
    /// It keeps its value.
    #[default]
    Constant,
    /// It has no value.
    None,
}

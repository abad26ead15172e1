//! The kinds of widget, with Unreal's names and hierarchy.

/// Calls a macro with every kind below `Widget`, as `Kind: Base,`.
#[macro_export]
macro_rules! with_kinds {
    ($callback:ident) => {
        $callback! {
            PanelWidget: Widget,
            ContentWidget: PanelWidget,
            CanvasPanel: PanelWidget,
            VerticalBox: PanelWidget,
            HorizontalBox: PanelWidget,
            StackBox: PanelWidget,
            WrapBox: PanelWidget,
            Overlay: PanelWidget,
            GridPanel: PanelWidget,
            UniformGridPanel: PanelWidget,
            ScrollBox: PanelWidget,
            WidgetSwitcher: PanelWidget,
            Button: ContentWidget,
            Border: ContentWidget,
            SizeBox: ContentWidget,
            ScaleBox: ContentWidget,
            CheckBox: ContentWidget,
            NamedSlot: ContentWidget,
            BackgroundBlur: ContentWidget,
            RetainerBox: ContentWidget,
            InvalidationBox: ContentWidget,
            MenuAnchor: ContentWidget,
            SafeZone: ContentWidget,
            TextLayoutWidget: Widget,
            TextBlock: TextLayoutWidget,
            RichTextBlock: TextLayoutWidget,
            MultiLineEditableText: TextLayoutWidget,
            MultiLineEditableTextBox: TextLayoutWidget,
            Image: Widget,
            ProgressBar: Widget,
            Slider: Widget,
            Spacer: Widget,
            EditableText: Widget,
            EditableTextBox: Widget,
            ComboBoxString: Widget,
            ComboBoxKey: Widget,
            SpinBox: Widget,
            Throbber: Widget,
            CircularThrobber: Widget,
            InputKeySelector: Widget,
            ExpandableArea: Widget,
            ScrollBar: Widget,
            NativeWidgetHost: Widget,
            WebBrowser: Widget,
            ListViewBase: Widget,
            ListView: ListViewBase,
            TileView: ListView,
            TreeView: ListView,
            DynamicEntryBoxBase: Widget,
            DynamicEntryBox: DynamicEntryBoxBase,
            UserWidget: Widget,
            EditorUtilityWidget: UserWidget,
            AnalogSlider: Slider,
            CommonActionWidget: Widget,
            CommonVideoPlayer: Widget,
            CommonLoadGuard: ContentWidget,
            CommonBorder: Border,
            CommonLazyImage: Image,
            CommonTextBlock: TextBlock,
            CommonNumericTextBlock: CommonTextBlock,
            CommonDateTimeTextBlock: CommonTextBlock,
            CommonRichTextBlock: RichTextBlock,
            CommonListView: ListView,
            CommonTileView: TileView,
            CommonUserWidget: UserWidget,
            CommonActivatableWidget: CommonUserWidget,
            CommonTabListWidgetBase: CommonUserWidget,
            CommonButtonBase: CommonUserWidget,
            CommonRotator: CommonButtonBase,
            CommonBoundActionButton: CommonButtonBase,
            CommonAnimatedSwitcher: WidgetSwitcher,
            CommonActivatableWidgetSwitcher: CommonAnimatedSwitcher,
            CommonVisibilitySwitcher: Overlay,
            CommonHierarchicalScrollBox: ScrollBox,
            CommonActivatableWidgetContainerBase: Widget,
            CommonActivatableWidgetStack: CommonActivatableWidgetContainerBase,
            CommonActivatableWidgetQueue: CommonActivatableWidgetContainerBase,
        }
    };
}

macro_rules! define_kinds {
    ($($kind:ident: $base:ident,)*) => {
        /// A kind of widget. Kinds have Unreal's names and derive from each other as Unreal's do.
        ///
        /// ```
        /// # use wbp_model::Kind;
        /// assert_eq!(Kind::Button.name(), "Button");
        /// assert_eq!(Kind::Button.base(), Some(Kind::ContentWidget));
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Kind {
            /// Any widget.
            Widget,
            $(#[doc = concat!("A kind of `", stringify!($base), "`.")] $kind,)*
        }

        impl Kind {
            /// Every kind.
            #[doc(hidden)]
            pub const ALL: &[Self] = &[Self::Widget, $(Self::$kind),*];

            /// The name, as a blueprint spells it.
            pub const fn name(self) -> &'static str {
                match self {
                    Self::Widget => "Widget",
                    $(Self::$kind => stringify!($kind),)*
                }
            }

            /// The kind that this one derives from.
            pub const fn base(self) -> Option<Self> {
                match self {
                    Self::Widget => None,
                    $(Self::$kind => Some(Self::$base),)*
                }
            }
        }
    };
}

with_kinds!(define_kinds);

/// How many children a kind holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capacity {
    /// At most this many.
    AtMost(usize),
    /// Any number.
    Any,
}

impl Kind {
    /// Finds a kind by name, ignoring case.
    #[doc(hidden)]
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }

    /// Whether this kind is `other` or derives from it.
    ///
    /// ```
    /// # use wbp_model::Kind;
    /// assert!(Kind::Button.is_a(Kind::PanelWidget));
    /// assert!(!Kind::PanelWidget.is_a(Kind::Button));
    /// ```
    pub const fn is_a(self, other: Self) -> bool {
        // For each kind, a bit for itself and for each that it derives from. A host asks this many times for a widget.
        const ANCESTORS: [u128; Kind::ALL.len()] = {
            let (mut all, mut index) = ([0; _], 0);
            while index < all.len() {
                all[Kind::ALL[index] as usize] = Kind::ALL[index].ancestors();
                index += 1;
            }
            all
        };
        ANCESTORS[self as usize] >> other as u8 & 1 == 1
    }

    const fn ancestors(self) -> u128 {
        1 << self as u8 | if let Some(base) = self.base() { base.ancestors() } else { 0 }
    }

    /// Whether a field that wants `wanted` may bind a widget of this kind.
    ///
    /// A project's own class (`subclassed`) may be anything below its nearest known kind.
    #[doc(hidden)]
    pub const fn fits(self, subclassed: bool, wanted: Self) -> bool {
        self.is_a(wanted) || (subclassed && wanted.is_a(self))
    }

    /// How many children a widget of this kind holds.
    #[doc(hidden)]
    pub fn capacity(self) -> Capacity {
        if self.is_a(Self::ContentWidget) {
            Capacity::AtMost(1)
        } else if self == Self::ExpandableArea {
            Capacity::AtMost(2)
        } else if self.is_a(Self::PanelWidget) || self.is_a(Self::Slider) || self == Self::ComboBoxString {
            Capacity::Any
        } else {
            Capacity::AtMost(0)
        }
    }
}

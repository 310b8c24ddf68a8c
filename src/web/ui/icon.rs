use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Back,
    Cards,
    Check,
    Close,
    Down,
    First,
    Forward,
    Help,
    Hint,
    Last,
    Minus,
    Pause,
    Play,
    Plus,
    Present,
    Print,
    QrCode,
    Ring,
    Save,
    Settings,
    Share,
    Shuffle,
    Star,
    Undo,
    Warning,
}

impl Icon {
    pub fn view(self) -> Html {
        let solid = matches!(self, Self::Play | Self::Pause).then_some("icon-solid");
        html! {
            <svg class={classes!("icon", solid)} viewBox="0 0 24 24" aria-hidden="true">
                <path d={self.path()} />
            </svg>
        }
    }

    /// A button with such an icon takes one step of many, so it is pressed again and again.
    pub fn is_step(self) -> bool {
        matches!(self, Self::Back | Self::Forward | Self::Minus | Self::Plus)
    }

    pub fn path(self) -> &'static str {
        match self {
            Self::Back => "M15 5l-7 7 7 7",
            Self::Cards => "M2.5 6h8v12h-8zM13.5 6h8v12h-8z",
            Self::Check => "M4.5 12.5l5 5 10-11",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Down => "M6 9l6 6 6-6",
            Self::First => "M18 5l-7 7 7 7M6 5v14",
            Self::Forward => "M9 5l7 7-7 7",
            Self::Help => {
                "M12 2.5a9.5 9.5 0 1 0 .01 0\
                 M9.2 9.6a2.9 2.9 0 1 1 4.4 2.4c-1 .6-1.6 1-1.6 2M12 17v.1"
            }
            Self::Hint => {
                "M9 17.5h6M10 21h4\
                 M9 17.5c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8"
            }
            Self::Share => "M12 15V3.5M8 7l4-4 4 4M5 12v8h14v-8",
            Self::Star => {
                "M12 3l2.8 5.9 6.4.8-4.7 4.5 1.2 6.4-5.7-3.1-5.7 3.1 1.2-6.4-4.7-4.5 6.4-.8z"
            }
            Self::Last => "M6 5l7 7-7 7M18 5v14",
            Self::Minus => "M6 12h12",
            Self::Pause => "M7 5h3v14H7zM14 5h3v14h-3z",
            Self::Play => "M8 5l11 7-11 7z",
            Self::Plus => "M6 12h12M12 6v12",
            Self::Present => "M2.5 4h19M4 4v11.5h16V4M12 15.5V18m-4 3l4-3 4 3",
            Self::Print => "M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13h10v7.5H7z",
            Self::QrCode => {
                "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v.1M14 20v.1M18 18h2v2h-2z"
            }
            Self::Ring => {
                "M12 4.5a7.5 7.5 0 1 0 .01 0\
                 M12 3a1.5 1.5 0 1 0 .01 0M5.5 14.3a1.5 1.5 0 1 0 .01 0M18.5 14.3a1.5 1.5 0 1 0 .01 0"
            }
            Self::Save => "M12 3.5V15m-4-4l4 4 4-4M5 16v4h14v-4",
            Self::Settings => {
                "M10 2.5h4l.6 2.8 2 1.2 2.7-.9 2 3.4-2.1 1.9v2.2\
                 l2.1 1.9-2 3.4-2.7-.9-2 1.2-.6 2.8h-4l-.6-2.8-2-1.2-2.7.9-2-3.4 2.1-1.9\
                 v-2.2L2.7 9l2-3.4 2.7.9 2-1.2zM12 9a3 3 0 1 0 .01 0"
            }
            Self::Shuffle => {
                "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3"
            }
            Self::Undo => "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
            Self::Warning => "M12 3.5l9.5 16.5h-19zM12 10v4M12 17v.1",
        }
    }
}

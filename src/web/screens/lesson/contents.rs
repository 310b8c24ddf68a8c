use super::chapters::CHAPTERS;
use crate::activity::lesson::LessonLocation;
use crate::formats::lesson::LessonRoute;
use crate::formats::link::Route;
use crate::web::ui::{say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub location: LessonLocation,
}

#[component]
pub fn Contents(&Props { location }: &Props) -> Html {
    let words = use_words();
    let chapter = &CHAPTERS[location.page];
    let practice = location.at_practice();
    let link = |page: usize| {
        let label = say!(
            words,
            "lesson-page",
            number = page + 1,
            title = (CHAPTERS[page].title)()
        );
        let class = classes!(
            CHAPTERS[page].is_optional.then_some("is-optional"),
            (page < location.page).then_some("is-past"),
        );
        html! {
            <a
                href={LessonRoute::to(location.at_page(page)).href()} aria-label={&label}
                title={label} {class} aria-current={(page == location.page).then_some("step")}
            >
                {page + 1}
            </a>
        }
    };
    html! {
        <div class="lesson-bar">
            <h2>{words.say((chapter.title)())}</h2>
            if chapter.is_optional && location.page < practice.page {
                <a href={LessonRoute::to(practice).href()}>{say!(words, "lesson-skip")}</a>
            }
            <nav aria-label={say!(words, "lesson-contents")}>
                {for (0..CHAPTERS.len()).map(link)}
            </nav>
        </div>
    }
}

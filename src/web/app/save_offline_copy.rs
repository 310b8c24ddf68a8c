//! This button saves the single file, which can be made to open on what is on show.
//!
//! A file that is sent on loses the fragment of its address, so the link goes inside it.

use crate::formats::link::Link;
use crate::web::browser::files;
use crate::web::ui::{Button, Icon, Switch, say, use_words};
use yew::platform::spawn_local;
use yew::prelude::*;

pub const OFFLINE_COPY: &str = "card-trick.html";
/// `static/scripts/offline.js` reads this tag.
const FIRST_LINK: &str = "<meta name=\"first-link\" content=\"";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Link,
}

#[component]
pub fn SaveOfflineCopy(Props { link }: &Props) -> Html {
    let words = use_words();
    let keeps_link = use_state(|| false);
    let has_failed = use_state(|| false);
    let on_press = {
        let link = keeps_link.then(|| link.to_string()).unwrap_or_default();
        let has_failed = has_failed.setter();
        move |()| {
            let link = link.clone();
            let has_failed = has_failed.clone();
            spawn_local(async move { has_failed.set(save(&link).await.is_none()) });
        }
    };
    let is_on = *keeps_link;
    html! {
        <li>
            <Button label={say!(words, "offline")} icon={Icon::Save} {on_press} />
            <div>
                if *has_failed {
                    <p role="alert">{say!(words, "offline-failed")}</p>
                } else {
                    <p>{say!(words, "offline-why")}</p>
                }
                <Switch
                    label={say!(words, "offline-keeps-game")} {is_on}
                    on_change={move |is_on| keeps_link.set(is_on)}
                />
            </div>
        </li>
    }
}

async fn save(link: &str) -> Option<()> {
    let page = files::fetch_text(OFFLINE_COPY).await?;
    files::save(OFFLINE_COPY, with_first_link(&page, link)?);
    Some(())
}

/// The result is `None` for some other page, such as a Wi-Fi's sign-in.
fn with_first_link(page: &str, link: &str) -> Option<String> {
    let (before, from_value) = page.split_once(FIRST_LINK)?;
    let (_, after) = from_value.split_once('"')?;
    let value = link.replace('&', "&amp;").replace('"', "&quot;");
    Some(format!("{before}{FIRST_LINK}{value}\"{after}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_link_replaces_an_earlier_one_and_stays_inside_its_attribute() {
        let page = format!("<head>{FIRST_LINK}#/old\"><body>");
        assert_eq!(
            with_first_link(&page, "#/a?b&lang=\"x"),
            Some(format!("<head>{FIRST_LINK}#/a?b&amp;lang=&quot;x\"><body>"))
        );
        assert_eq!(with_first_link("<h1>Sign in</h1>", ""), None);
    }
}

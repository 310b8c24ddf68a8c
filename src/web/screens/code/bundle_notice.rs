//! This notice says which bundle is missing, and what to do about it.

use super::model::Action;
use crate::activity::code::{Bundle, BundleState, Bundles, CodeLanguage, WorkbenchAction};
use crate::text::message;
use crate::web::ui::{Button, Notice, Tone, say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bundles: Bundles,
    pub language: CodeLanguage,
    pub on_action: Callback<Action>,
}

#[component]
pub fn BundleNotice(props: &Props) -> Html {
    let words = use_words();
    let failed = props.bundles.in_state(BundleState::Failed, props.language);
    let not_loaded = |bundle| match bundle {
        Bundle::Editor => message!("code-editor-not-loaded"),
        Bundle::Python => message!("code-python-not-loaded"),
    };
    let sentences: Vec<_> = failed.into_iter().map(not_loaded).collect();
    let use_javascript = |()| Action::Work(WorkbenchAction::SetLanguage(CodeLanguage::JavaScript));
    html! {
        <div>
            if !sentences.is_empty() {
                <Notice {sentences} tone={Tone::Error}>
                    <Button
                        label={say!(words, "try-again")}
                        on_press={props.on_action.reform(|()| Action::RetryBundles)}
                    />
                </Notice>
            } else if !props.bundles.can_run(props.language) {
                <Notice sentences={vec![message!("code-python-not-built")]} tone={Tone::Remark}>
                    <Button
                        label={say!(words, "code-use-javascript")}
                        on_press={props.on_action.reform(use_javascript)}
                    />
                </Notice>
            }
        </div>
    }
}

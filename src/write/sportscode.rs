//! A timeline as the XML that Sportscode, and most other video tools, import.

use crate::base::words::printable;
use maud::{Markup, PreEscaped, html};

/// One clip on the timeline.
pub(super) struct Instance {
    /// In seconds.
    pub start: f64,
    pub end: f64,
    /// The timeline has a row for each code.
    pub code: String,
    /// Each label's group and text.
    pub labels: Vec<(&'static str, String)>,
}

/// The instances in order of time, numbered from 1.
pub(super) fn file(mut instances: Vec<Instance>) -> Markup {
    instances.sort_by(|a, b| a.start.total_cmp(&b.start));
    html! {
        (PreEscaped("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n"))
        file {
            ALL_INSTANCES {
                "\n"
                @for (id, instance) in (1_usize..).zip(&instances) {
                    instance {
                        ID { (id) }
                        start { (format!("{:.2}", instance.start)) }
                        end { (format!("{:.2}", instance.end)) }
                        code { (printable(&instance.code)) }
                        @for (group, text) in &instance.labels {
                            label { group { (group) } text { (printable(text)) } }
                        }
                    }
                    "\n"
                }
            }
        }
    }
}

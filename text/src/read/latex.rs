//! LaTeX's matrices and tables, turned into tab-separated text of the same length.

/// `None` unless an environment begins outside quotes.
pub fn unmarked(text: &str) -> Option<String> {
    let (before, _) = text.split_once("\\begin{").filter(|(before, _)| !before.contains('"'))?;
    let (mut bare, mut rest) =
        (before.replace('$', " ").replace("\\[", "  "), &text[before.len()..]);
    while let Some(first) = rest.chars().next() {
        let name = rest.strip_prefix('\\').unwrap_or_default();
        let name = &name[..name.bytes().take_while(u8::is_ascii_alphabetic).count()];
        // So many bytes give way to this, padded with spaces.
        let (len, stand_in) = match first {
            '\\' if matches!(name, "begin" | "end") => (with_arguments(rest, name.len() + 1), "\n"),
            '\\' if rest.starts_with("\\\\\n") => (2, ""),
            '\\' if rest.starts_with("\\\\") => (2, "\n"),
            '\\' if matches!(name, "square" | "cdot" | "ast" | "Box") => (name.len() + 1, "."),
            '\\' if name.ends_with("dots") => (name.len() + 1, "..."),
            '\\' if rest[1..].starts_with(['[', ']', ',', ';']) => (2, ""),
            '\\' => (name.len() + 1, ""),
            '}' if rest.starts_with("}{") => (2, "/"),
            '{' | '}' | '$' => (1, ""),
            '&' => (1, "\t"),
            _ => (first.len_utf8(), &rest[..first.len_utf8()]),
        };
        bare.extend(std::iter::repeat_n(" ", len - stand_in.len()).chain([stand_in]));
        rest = &rest[len..];
    }
    Some(bare)
}

/// Where the groups end that start at `at`, as in `\begin{array}{|c|c|}`.
fn with_arguments(text: &str, at: usize) -> usize {
    let group = |at: usize| text[at..].strip_prefix('{')?.split_once('}');
    let next = |&at: &usize| Some(at + group(at).filter(|it| it.0.is_ascii())?.0.len() + 2);
    std::iter::successors(Some(at), next).last().unwrap_or(at)
}

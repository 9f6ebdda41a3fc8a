//! Run lengths, as in boards and solutions: `3#` is `###`, and `2(lu)` is `lulu`.

/// Far more than any board or solution has.
const MOST_SYMBOLS: usize = 250_000;

/// The text with its runs written out, or what is wrong with them.
pub fn expand(text: &str) -> Result<String, &'static str> {
    let mut done = String::new();
    // For each open bracket: where its group starts in `done`, and the count before it.
    let mut groups = Vec::new();
    let mut count: Option<usize> = None;
    for symbol in text.chars() {
        if let Some(digit) = symbol.to_digit(10) {
            count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit as usize));
            continue;
        }
        let (start, times) = match (symbol, count.take()) {
            (_, Some(0)) => return Err("a count is at least 1"),
            (')', Some(_)) => return Err("a count stands before what it repeats"),
            (')', None) => groups.pop().ok_or("a bracket closes that was not opened")?,
            ('(', times) => {
                groups.push((done.len(), times.unwrap_or(1)));
                continue;
            }
            (_, times) => {
                done.push(symbol);
                (done.len() - symbol.len_utf8(), times.unwrap_or(1))
            }
        };
        if times > 1 {
            if start.saturating_add((done.len() - start).saturating_mul(times)) > MOST_SYMBOLS {
                return Err("a count is too large");
            }
            let run = done.split_off(start);
            done += &run.repeat(times);
        }
    }
    match (count, groups.is_empty()) {
        (Some(_), _) => Err("a count stands before what it repeats"),
        (None, false) => Err("a bracket is not closed"),
        (None, true) => Ok(done),
    }
}

//! Sorting for short lists. Each use of the standard library's sorts would add kilobytes to the page.

/// From the least key to the greatest. Items with equal keys keep their order.
pub fn ordered_by<T, K: Ord>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let (mut keys, mut ordered) = (Vec::new(), Vec::new());
    for item in items {
        let own = key(&item);
        let place = keys.partition_point(|other| *other <= own);
        keys.insert(place, own);
        ordered.insert(place, item);
    }
    ordered
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut numbers: Vec<u32> = (0..200).map(|number| number * 73 % 101).collect();
        let ordered = ordered_by(numbers.clone(), |number| number % 7);
        numbers.sort_by_key(|number| number % 7);
        assert_eq!(ordered, numbers);
    }
}

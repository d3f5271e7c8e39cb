use ranktreap::{summary::Sum, HandleList};

fn main() {
    let (mut list, mut model) = (HandleList::<usize, Sum<usize>>::new(), Vec::new());
    for step in 0..6000 {
        model.insert(step / 4, (list.insert(step / 4, step), step));
        let from = step * step % model.len();
        let (handle, item) = model.remove(from);
        assert_eq!(list.summary_before(handle), Some(Sum(model[..from].iter().map(|it| it.1).sum())));
        if step % 3 == 2 {
            assert_eq!((list.remove(handle), list.index_of(handle)), (Some(item), None));
        } else {
            assert_eq!(list.move_to(handle, 0), Some(from));
            model.insert(0, (handle, item));
        }
    }
    assert!(list.iter().map(|(handle, &item)| (handle, item)).eq(model));
    let first = ranktreap::HandleList::<u8>::new().push_back(0);
    assert!(format!("{first:?}").starts_with("Handle { row: 0, generation: "));
}

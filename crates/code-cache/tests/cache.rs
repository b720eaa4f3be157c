//! Runs small pieces of real machine code through installation, eviction and compaction.

use std::cell::Cell;
use std::ops::Range;
use std::rc::{Rc, Weak};

use ottava_code_cache::{
    Claim, CodeCache, Error, Image, Policy, Resident, Residents, Slot, Strategy, Usage,
};

const SIZE: usize = 1024;

/// A function of `SIZE` bytes that returns `number`.
fn returning(number: u16) -> Vec<u8> {
    let mut code = if cfg!(target_arch = "x86_64") {
        [&[0xb8][..], &u32::from(number).to_le_bytes(), &[0xc3]].concat()
    } else {
        [0x5280_0000 | u32::from(number) << 5, 0xd65f_03c0].map(u32::to_le_bytes).concat()
    };
    code.resize(SIZE, 0);
    code
}

fn call(address: usize, argument: u32) -> u32 {
    // SAFETY: the tests pass only live code, and write only functions of this type.
    unsafe { std::mem::transmute::<usize, extern "C" fn(u32) -> u32>(address)(argument) }
}

fn slot_of(bytes: Vec<u8>, hot_bytes: usize, callees: &[&Rc<Slot>]) -> Rc<Slot> {
    let (slot, calls) = (Slot::default(), callees.iter().map(|it| (it.location(), 1)).collect());
    slot.fill(Image { bytes, alignment: 32, hot_bytes, runs: 1, calls });
    Rc::new(slot)
}

fn slot(number: u16, callees: &[&Rc<Slot>]) -> Rc<Slot> {
    slot_of(returning(number), SIZE, callees)
}

struct Program {
    slots: Vec<Rc<Slot>>,
    usage: Usage,
    is_retired: Cell<bool>,
}

fn program(slots: &[&Rc<Slot>]) -> Rc<Program> {
    let slots = slots.iter().copied().cloned().collect();
    Rc::new(Program { slots, usage: Usage::default(), is_retired: Cell::new(false) })
}

impl Resident for Program {
    fn usage(&self) -> &Usage {
        &self.usage
    }

    fn entry(&self) -> &Slot {
        &self.slots[0]
    }

    fn slots(&self) -> impl Iterator<Item = &Slot> {
        self.slots.iter().map(|slot| &**slot)
    }

    fn is_retired(&self) -> bool {
        self.is_retired.get()
    }
}

/// A compiler in outline, for numbered functions.
struct Client {
    residents: Residents<Program>,
    functions: Vec<(Claim, Weak<Program>)>,
    compilations: usize,
}

impl Client {
    fn with_room_for(functions: usize) -> Self {
        let residents = Residents::new(CodeCache::default());
        residents.cache().set_limit(functions * SIZE);
        Self { residents, functions: vec![Default::default(); 1000], compilations: 0 }
    }

    /// Returns whether it ended in native code. Until then it makes up to `requests` requests.
    fn run(&mut self, number: u16, requests: usize) -> bool {
        let (claim, compiled) = &mut self.functions[usize::from(number)];
        for _ in 0..requests {
            if compiled.strong_count() == 0 && self.residents.request(claim) {
                self.compilations += 1;
                let new = program(&[&slot(number, &[])]);
                if self.residents.admit(&new, claim, |_| false).is_ok() {
                    *compiled = Rc::downgrade(&new);
                }
            }
        }
        assert!(self.residents.cache().used() <= self.residents.cache().limit());
        compiled.upgrade().is_some_and(|program| {
            let _running = self.residents.enter(&program);
            assert_eq!(call(program.entry().address(), 0), number.into());
            true
        })
    }

    /// Returns how many compilations a late pass takes.
    fn cycle(&mut self, functions: Range<u16>, requests: usize) -> usize {
        for _ in 0..40 {
            self.compilations = 0;
            functions.clone().for_each(|number| _ = self.run(number, requests));
        }
        self.compilations
    }

    fn resident(&self, functions: Range<usize>) -> usize {
        self.functions[functions].iter().filter(|(_, it)| it.strong_count() > 0).count()
    }

    fn admit(&self, program: &Rc<Program>) {
        self.residents.admit(program, &mut Claim::default(), |_| false).expect("there is room");
    }
}

#[test]
fn installed_code_is_aligned_and_outlives_its_neighbours() {
    let cache = CodeCache::default();
    let mut all: Vec<_> = (0..3000).map(|n| cache.install(&returning(n)[..10]).unwrap()).collect();
    let kept = all.swap_remove(1234);
    drop(all);
    assert_eq!((kept.address() % 64, call(kept.address(), 0)), (0, 1234));
    assert!(cache.used() == 64 && cache.mapped() <= 64 << 10);
    drop(kept);
    assert_eq!((cache.used(), cache.mapped()), (0, 0));
}

#[test]
fn code_past_the_limit_is_refused_until_some_is_dropped() {
    let cache = CodeCache::default();
    cache.set_limit(SIZE);
    let first = cache.install(&returning(1)).unwrap();
    assert!(matches!(cache.install(&returning(2)), Err(Error::Full)));
    drop(first);
    assert_eq!(call(cache.install(&returning(2)).unwrap().address(), 0), 2);
}

#[test]
#[cfg(target_os = "linux")]
fn no_page_is_writable_and_executable() {
    let _code = CodeCache::default().install(&returning(1)).unwrap();
    assert!(!std::fs::read_to_string("/proc/self/maps").unwrap().contains(" rwx"));
}

#[test]
fn a_quick_cycle_keeps_what_fits_and_compiles_nothing_more() {
    for functions in [21, 30, 40] {
        let mut client = Client::with_room_for(20);
        assert_eq!(client.cycle(0..functions, 2), 0);
        assert_eq!((client.resident(0..20), client.residents.counts().evictions), (20, 0));
    }
}

#[test]
fn a_slow_cycle_compiles_only_what_does_not_fit() {
    for functions in [21, 30, 40] {
        let excess = usize::from(functions) - 20;
        let compilations = Client::with_room_for(20).cycle(0..functions, 50);
        assert!(compilations <= excess + 3, "{compilations} for {functions} functions");
    }
}

#[test]
fn a_new_phase_displaces_the_old_and_evicted_code_comes_back() {
    let mut client = Client::with_room_for(20);
    for phase in [0..20, 20..40, 0..20] {
        client.cycle(phase.clone(), 2);
        assert_eq!(client.resident(phase.start.into()..phase.end.into()), 20);
    }
}

#[test]
fn running_code_is_neither_freed_nor_moved_while_the_rest_is_compacted() {
    let Client { residents, .. } = Client::with_room_for(64);
    let outer = program(&[&slot(999, &[])]);
    residents.admit(&outer, &mut Claim::default(), |_| false).unwrap();
    let (address, _running) = (outer.entry().address(), residents.enter(&outer));
    for number in 0..900 {
        let mut claim = Claim::default();
        while !residents.request(&mut claim) {}
        residents.admit(&program(&[&slot(number, &[])]), &mut claim, |_| false).unwrap();
        assert!(residents.cache().mapped() <= 4 * residents.cache().limit());
    }
    assert!(residents.counts().evictions > 800 && residents.counts().compactions > 0);
    assert_eq!((outer.entry().address(), call(address, 0)), (address, 999));
}

#[test]
fn retired_and_superseded_code_gives_way_at_once() {
    let client = Client::with_room_for(2);
    let [retired, superseded] = [0, 1].map(|number| program(&[&slot(number, &[])]));
    client.admit(&retired);
    client.admit(&superseded);
    retired.is_retired.set(true);
    drop((retired, superseded));
    let (newcomer, mut claim) = (program(&[&slot(2, &[]), &slot(3, &[])]), Claim::default());
    assert!(client.residents.request(&mut claim));
    assert!(matches!(client.residents.admit(&newcomer, &mut claim, |_| false), Err(Error::Full)));
    client.residents.admit(&newcomer, &mut claim, |_| true).unwrap();
    assert_eq!(call(newcomer.slots[1].address(), 0), 3);
}

#[test]
fn placement_is_depth_first_in_order_of_first_call() {
    let client = Client::with_room_for(20);
    let placement = Some(Strategy::FirstCall);
    client.residents.set_policy(Policy { placement, fewest_bytes_placed: 0 });
    let (shared, deep) = (slot(2, &[]), slot(4, &[]));
    let (left, right) = (slot(1, &[&shared]), slot(3, &[&shared, &deep]));
    let top = slot(0, &[&left, &right]);
    let whole = program(&[&top, &right, &deep, &left, &shared]);
    client.admit(&whole);
    let mut addresses: Vec<_> = whole.slots().map(Slot::address).collect();
    addresses.sort();
    let numbers: Vec<_> = addresses.into_iter().map(|address| call(address, 0)).collect();
    assert_eq!(numbers, [0, 1, 2, 3, 4]);
}

#[test]
#[cfg(target_arch = "x86_64")]
fn cold_parts_move_out_of_line_and_still_run() {
    // It gives its argument plus a constant, and gives 7 in place of an argument of 0.
    let with_constant = |constant: u32| {
        let mut code = vec![
            0x85, 0xff, // test edi, edi
            0x0f, 0x84, 9, 0, 0, 0, // jz cold
            0x8b, 0x05, 114, 0, 0, 0, // join: mov eax, [rip + constant]
            0x01, 0xf8, // add eax, edi
            0xc3, // ret
            0xbf, 7, 0, 0, 0, // cold: mov edi, 7
            0xe9, 0xed, 0xff, 0xff, 0xff, // jmp join
        ];
        code.resize(128, 0);
        code.extend(constant.to_le_bytes());
        slot_of(code, 17, &[])
    };
    let client = Client::with_room_for(20);
    client.residents.set_policy(Policy { fewest_bytes_placed: 0, ..Policy::default() });
    let (first, second) = (with_constant(100), with_constant(200));
    client.admit(&program(&[&first, &second]));
    client.residents.compact().unwrap();
    assert_eq!(second.address() - first.address(), 32);
    assert_eq!([1, 0].map(|argument| call(first.address(), argument)), [101, 107]);
    assert_eq!([1, 0].map(|argument| call(second.address(), argument)), [201, 207]);
}

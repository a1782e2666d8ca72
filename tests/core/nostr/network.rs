//! Devices and mock relays, with a clock and the sockets between them.
//!
//! A device is polled only when something happens to it or it asked to be, as in the browser.

use std::collections::BTreeMap;

use mettle::nostr::{Check, Command, Letter, Mailbox, Output, Problem, RelayState, SocketEvent};
use mettle::nostr::{SocketId, Status};

use super::mock_relay::{Client, MockRelay};
use super::*;

pub const LATENCY: i64 = 20;
/// The device number that a connection check goes by.
const CHECK: usize = usize::MAX;

pub struct Device {
    pub mail: Mail,
    pub letters: Vec<Letter>,
    pub clock_error: i64,
    pub sockets_opened: usize,
    mailbox: Mailbox,
}

#[derive(Clone)]
enum Delivery {
    ToRelay(Client, String),
    ToDevice(Client, SocketEvent),
}

#[derive(Default)]
pub struct Network {
    pub now: i64,
    pub relays: Vec<MockRelay>,
    pub devices: Vec<Device>,
    /// If there is one, frames are lost, repeated and delayed by its throws.
    pub mishaps: Option<Rand32>,
    check: Option<Check>,
    sockets: BTreeMap<Client, usize>,
    timers: BTreeMap<usize, i64>,
    /// By time, and then in the order of sending.
    queue: BTreeMap<(i64, usize), Delivery>,
    sent: usize,
}

impl Network {
    /// A writer with no posts yet, and a reader of its slot "a".
    pub fn new(relays: usize) -> Self {
        let mocks = (0..relays).map(|_| MockRelay::default()).collect();
        let mut network = Self { now: 1_800_000_000_000, relays: mocks, ..Self::default() };
        network.join(mail(WRITER, relays));
        network.join(Mail { watches: vec![watch("a")], ..mail(READER, relays) });
        network
    }

    pub fn join(&mut self, mail: Mail) {
        let mailbox = Mailbox::new(mail.clone(), [1; 32]);
        self.devices.push(Device {
            mail,
            letters: vec![],
            clock_error: 0,
            sockets_opened: 0,
            mailbox,
        });
        self.timers.insert(self.devices.len() - 1, self.now);
    }

    pub fn change(&mut self, device: usize, change: impl FnOnce(&mut Mail)) {
        let Device { mail, mailbox, .. } = &mut self.devices[device];
        change(mail);
        mailbox.set_mail(mail.clone());
        self.poll(device);
    }

    /// Makes this the text of the writer's slot "a", and its only post.
    pub fn write(&mut self, text: &str) {
        self.change(WRITER, |mail| mail.posts = vec![post("a", text)]);
    }

    pub fn wake(&mut self, device: usize) {
        self.devices[device].mailbox.wake();
        self.poll(device);
    }

    /// The device keeps nothing but its mail.
    pub fn reload(&mut self, device: usize) {
        for client in self.clients(|(owner, _), _| owner == device) {
            self.close(client);
        }
        self.queue.retain(|_, (Delivery::ToRelay(client, _) | Delivery::ToDevice(client, _))| {
            client.0 != device
        });
        let reloaded = &mut self.devices[device];
        reloaded.mailbox = Mailbox::new(reloaded.mail.clone(), [self.sent as u8; 32]);
        reloaded.letters.clear();
        self.poll(device);
    }

    /// The relay closes its sockets, and comes back empty.
    pub fn wipe(&mut self, relay: usize) {
        self.relays[relay].stored.clear();
        for client in self.clients(|_, other| other == relay) {
            self.close(client);
            self.send(&Delivery::ToDevice(client, SocketEvent::Closed));
        }
    }

    /// Hands a device a frame on each of its sockets.
    pub fn inject(&mut self, device: usize, frame: &str) {
        for client in self.clients(|(owner, _), _| owner == device) {
            self.deliver(Delivery::ToDevice(client, SocketEvent::Frame(frame.into())));
        }
    }

    pub fn check(&mut self, relay: usize) -> Result<(), Problem> {
        self.check = Some(Check::new(url(relay), [9; 32]));
        self.poll(CHECK);
        self.run(21 * SECOND);
        assert_eq!(self.clients(|(owner, _), _| owner == CHECK), [], "a socket was left open");
        self.check.take().unwrap().result().unwrap().clone()
    }

    pub fn status(&self, device: usize) -> Status {
        self.devices[device].mailbox.status()
    }

    pub fn states(&self, device: usize) -> Vec<RelayState> {
        self.status(device).relays.into_iter().map(|relay| relay.state).collect()
    }

    /// The texts that the reader has been given.
    pub fn read(&self) -> Vec<&str> {
        self.devices[READER].letters.iter().map(|letter| letter.text.as_str()).collect()
    }

    /// How many events each relay has been sent.
    pub fn offered(&self) -> Vec<usize> {
        self.relays.iter().map(|relay| relay.offered.len()).collect()
    }

    pub fn run(&mut self, duration: i64) {
        let end = self.now + duration;
        loop {
            let timer = self.timers.iter().map(|(&device, &time)| (time, Some(device))).min();
            let delivery = self.queue.keys().next().map(|&(time, _)| (time, None));
            let next = timer.into_iter().chain(delivery).min().filter(|&(time, _)| time <= end);
            let Some((time, device)) = next else { return self.now = end };
            self.now = time;
            if let Some(device) = device {
                self.poll(device);
            } else {
                let (_, delivery) = self.queue.pop_first().unwrap();
                self.deliver(delivery);
            }
        }
    }

    fn clients(&self, which: impl Fn(Client, usize) -> bool) -> Vec<Client> {
        let chosen = self.sockets.iter().filter(|&(&client, &relay)| which(client, relay));
        chosen.map(|(&client, _)| client).collect()
    }

    fn clock(&self, device: usize) -> i64 {
        self.now + self.devices.get(device).map_or(0, |device| device.clock_error)
    }

    fn deliver(&mut self, delivery: Delivery) {
        match delivery {
            Delivery::ToRelay(client, frame) => {
                let Some(&relay) = self.sockets.get(&client) else { return };
                for (client, answer) in self.relays[relay].receive(client, &frame, self.now) {
                    self.send(&Delivery::ToDevice(client, SocketEvent::Frame(answer.to_string())));
                }
            }
            Delivery::ToDevice((device, socket), event) => {
                let clock = self.clock(device);
                match self.devices.get_mut(device) {
                    Some(device) => device.mailbox.handle(socket, event, clock),
                    None => self.check.as_mut().unwrap().handle(socket, event, clock),
                }
                self.poll(device);
            }
        }
    }

    fn poll(&mut self, device: usize) {
        let clock = self.clock(device);
        let Output { commands, letters, poll_at } = match self.devices.get_mut(device) {
            Some(device) => device.mailbox.poll(clock),
            None => self.check.as_mut().unwrap().poll(clock),
        };
        self.timers.remove(&device);
        if let Some(time) = poll_at {
            assert!(time > clock, "it would be polled without end");
            self.timers.insert(device, self.now + time - clock);
        }
        if let Some(device) = self.devices.get_mut(device) {
            device.letters.extend(letters);
        }
        for command in commands {
            match command {
                Command::Open(socket, url) => self.open(device, socket, &url),
                Command::Send(socket, frame) => {
                    self.send(&Delivery::ToRelay((device, socket), frame));
                }
                Command::Close(socket) => self.close((device, socket)),
            }
        }
    }

    fn open(&mut self, device: usize, socket: SocketId, wanted: &RelayUrl) {
        let relay = (0..self.relays.len()).find(|&relay| url(relay) == *wanted).unwrap();
        if let Some(device) = self.devices.get_mut(device) {
            device.sockets_opened += 1;
        }
        if self.relays[relay].is_down {
            return self.send(&Delivery::ToDevice((device, socket), SocketEvent::Closed));
        }
        self.sockets.insert((device, socket), relay);
        self.send(&Delivery::ToDevice((device, socket), SocketEvent::Opened));
    }

    fn close(&mut self, client: Client) {
        if let Some(relay) = self.sockets.remove(&client) {
            self.relays[relay].subscriptions.retain(|(other, _), _| *other != client);
        }
    }

    fn send(&mut self, delivery: &Delivery) {
        let delays = match &mut self.mishaps {
            None => vec![LATENCY],
            Some(random) => {
                let copies = [0, 2].get(random.rand_range(0..12) as usize).map_or(1, |&n| n);
                (0..copies).map(|_| random.rand_range(1..1500).into()).collect()
            }
        };
        for delay in delays {
            self.sent += 1;
            self.queue.insert((self.now + delay, self.sent), delivery.clone());
        }
    }
}

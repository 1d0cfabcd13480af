# Uses every key and value of version 1, and nothing built in. It must load for ever, so it is never edited.
version: 1

conditions:
  - id: ledger.down
    title: the ledger is down
    scope: cluster
    leads_to: [till.stuck]
    likely: [Its disk is full.]
    next: [ledger-log]
  - { id: till.stuck, title: a till is stuck, scope: node, leads_to: shop.closed }
  - { id: shop.closed, title: the shop is closed, scope: pod }

commands:
  ledger-log:
    - { when: [kiosk], unless: [shop.closed], command: kioskctl logs, where: the kiosk, why: The kiosk runs the ledger. }
    - { command: journalctl -u ledger, why: The ledger's own log. }

facts:
  - { id: kiosk, kind: distribution, name: Kiosk, match: 'Starting kiosk (?<version>v\S+)' }
  - { id: ledgerd, kind: component, name: Ledger, program: '^ledgerd$' }
  - { id: crate, kind: runtime, name: Crate, match: [using the crate runtime] }
  - { id: string, kind: cni, name: String, match: using the string network }
  - { id: bell, kind: addon, name: Bell, match: using the bell }

owners:
  - name: the ledger
    ports: [7410]
    paths: [/var/lib/ledger]
    condition: ledger.down
    next: [{ command: ledgerctl status, why: Asks the ledger. }]

tables:
  retired: { abacus: "2.0" }

mute: [shop/muted]

rules:
  - id: ledger/volume-full
    role: cause
    depth: signature
    causes: ledger.down
    confidence: high
    match: ['volume (?<volume>\S+) is full', 'no room on (?<volume>\S+)']
    except: rehearsal
    per: volume
    persists: true
    outranks: ledger/anything-full
    title: The volume {volume} is full[[ on {node}]]
    explanation: The ledger in {pod|its pod} cannot write {{entries}}.
    fix:
      - Free some room on {volume}.
      - { text: Restart the kiosk., when: kiosk }
      - { text: Restart the ledger., unless: kiosk }
    next:
      - { command: "df {volume}", where: "{node|the node}", why: Shows the room left. }
      - { use: ledger-log }
    sources: https://ledger.example/errors
    examples:
      match: volume /data is full
      miss: ["rehearsal: volume /data is full"]

  - id: ledger/anything-full
    role: cause
    causes: ledger.down
    confidence: medium
    match: is full
    except: rehearsal
    title: Something is full
    explanation: It says so.
    fix: Empty it.
    examples: { match: the drawer is full, miss: the drawer is empty }

  - id: ledger/writable
    role: recovery
    clears: [ledger.down]
    match: 'volume (?<volume>\S+) has room again'
    per: [volume]
    title: The ledger writes again
    examples: { match: volume /data has room again, miss: volume /data has a label }

  - id: till/no-answer
    role: symptom
    depth: family
    shows: till.stuck
    match: 'no answer from (?<target>\S+)'
    owned_by: target
    title: No answer from {owner|a program}
    explanation: It does not listen.
    examples: { match: no answer from 7410, miss: an answer from 7410 }

  - id: till/sale-failed
    role: symptom
    depth: wrapper
    shows: till.stuck
    match: sale failed
    title: A sale failed
    explanation: The rest of the line says why.
    examples: { match: sale failed, miss: sale done }

  - id: till/jammed
    role: symptom
    shows: till.stuck
    match: drawer jammed
    level: error
    component: '^tilld$'
    fields: { drawer: '^left$' }
    title: The left drawer is jammed
    explanation: It does not open.
    examples:
      match: 'Mar 04 08:00:00 n1 tilld[7]: level=error msg="drawer jammed" drawer=left'
      miss:
        - 'Mar 04 08:00:00 n1 tilld[7]: level=info msg="drawer jammed" drawer=left'
        - 'Mar 04 08:00:00 n1 other[7]: level=error msg="drawer jammed" drawer=left'
        - 'Mar 04 08:00:00 n1 tilld[7]: level=error msg="drawer jammed" drawer=right'

  - id: till/slow
    role: symptom
    shows: till.stuck
    confidence: low
    match: till is slow
    at_least: 3
    lasting: 1m30s
    title: A till is slow
    explanation: It has been for a while.
    examples:
      match: "2024-03-04T08:00:00Z till is slow\n2024-03-04T08:01:00Z till is slow\n2024-03-04T08:02:00Z till is slow"
      miss:
        - "2024-03-04T08:00:00Z till is slow\n2024-03-04T08:02:00Z till is slow"
        - "2024-03-04T08:00:00Z till is slow\n2024-03-04T08:00:01Z till is slow\n2024-03-04T08:00:02Z till is slow"

  - id: till/warming-up
    role: symptom
    shows: till.stuck
    match: printer is cold
    transient: 2h
    title: The printer is cold
    explanation: It is at every start.
    examples: { match: printer is cold, miss: printer is warm }

  - id: till/retired-flag
    role: cause
    shows: till.stuck
    match: 'unknown switch --(?<flag>\w+)'
    when: kiosk
    unless: [bell]
    lookup:
      release: { table: retired, key: "{flag}" }
    title: --{flag} went in {release}
    explanation: It is no longer known.
    fix: Remove it.
    examples:
      match: "Starting kiosk v3\nunknown switch --abacus"
      miss: [unknown switch --abacus, "Starting kiosk v3\nusing the bell\nunknown switch --abacus"]

  - id: shop/never-opened
    role: symptom
    shows: shop.closed
    match: 'waiting for door (?<door>\w+)'
    with:
      - { match: 'door (?<door>\w+) is open', except: ajar, is: never-after, within: 5m, same: [door, node, pod, source] }
      - { match: lights on, is: before }
      - { match: queue grows, is: after }
      - { match: holiday today, is: absent }
      - { match: alarm off, is: present, level: warning, component: '^guard$', fields: { zone: front } }
    title: The door {door} never opened
    explanation: Nobody came.
    examples:
      match: |
        Mar 04 08:00:00 n1 guard[5]: level=warning msg="alarm off" zone=front
        Mar 04 08:00:01 n1 shop[6]: lights on
        Mar 04 08:00:02 n1 shop[6]: waiting for door east
        Mar 04 08:00:03 n1 shop[6]: door west is open
        Mar 04 08:00:04 n1 shop[6]: door east is open, or rather ajar
        Mar 04 08:00:05 n1 shop[6]: queue grows
        Mar 04 08:30:00 n1 shop[6]: door east is open
      miss:
        - |
          Mar 04 08:00:00 n1 guard[5]: level=warning msg="alarm off" zone=front
          Mar 04 08:00:01 n1 shop[6]: lights on
          Mar 04 08:00:02 n1 shop[6]: waiting for door east
          Mar 04 08:00:04 n1 shop[6]: door east is open
          Mar 04 08:00:05 n1 shop[6]: queue grows
        - |
          Mar 04 08:00:00 n1 guard[5]: level=warning msg="alarm off" zone=front
          Mar 04 08:00:02 n1 shop[6]: waiting for door east
          Mar 04 08:00:03 n1 shop[6]: lights on
          Mar 04 08:00:05 n1 shop[6]: queue grows
        - |
          Mar 04 08:00:00 n1 guard[5]: level=warning msg="alarm off" zone=front
          Mar 04 08:00:01 n1 shop[6]: lights on, queue grows
          Mar 04 08:00:02 n1 shop[6]: waiting for door east
        - |
          Mar 04 08:00:00 n1 guard[5]: level=warning msg="alarm off" zone=front
          Mar 04 08:00:01 n1 shop[6]: lights on
          Mar 04 08:00:02 n1 shop[6]: waiting for door east
          Mar 04 08:00:05 n1 shop[6]: queue grows, holiday today
        - |
          Mar 04 08:00:00 n1 guard[5]: level=warning msg="alarm off" zone=back
          Mar 04 08:00:01 n1 shop[6]: lights on
          Mar 04 08:00:02 n1 shop[6]: waiting for door east
          Mar 04 08:00:05 n1 shop[6]: queue grows

  - id: shop/ended
    role: symptom
    shows: shop.closed
    match: 'unit (?<unit>\S+) has ended'
    exit: true
    title: "{unit} has ended"
    explanation: Its last lines say why.
    examples: { match: unit tilld has ended, miss: unit tilld has begun }

  - id: shop/low-on-paper
    role: cause
    causes: shop.closed
    match: paper runs low
    risk: true
    title: The paper runs low
    explanation: It will run out.
    fix: Order more.
    examples: { match: paper runs low, miss: paper is stocked }

  - id: shop/bell-rang
    role: harmless
    match: the bell rang
    title: The bell rang
    explanation: A customer came.
    examples: { match: the bell rang, miss: the bell is mute }

  - id: shop/muted
    role: harmless
    match: a muted line
    title: Muted
    explanation: It is switched off.

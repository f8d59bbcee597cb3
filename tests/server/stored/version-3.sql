-- A database as version 3 wrote it. The tokens of table T are T-host, T-guest and T-invite.
-- Player P has P-token, and Ann's recovery code is ANNS-CODE. Its open tables don't expire.
PRAGMA application_id = 1399023727;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE aborts (
        player TEXT NOT NULL,
        table_id TEXT NOT NULL,
        ended REAL NOT NULL,
        PRIMARY KEY (player, table_id)
    ) WITHOUT ROWID;
CREATE TABLE barred (
        tournament TEXT NOT NULL,
        player TEXT NOT NULL,
        PRIMARY KEY (tournament, player)
    ) WITHOUT ROWID;
CREATE TABLE club (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "club" VALUES('id','8a6822b4');
CREATE TABLE codes (
        player TEXT NOT NULL,
        kind TEXT NOT NULL,
        hash TEXT NOT NULL UNIQUE,
        expires REAL,
        PRIMARY KEY (player, kind)
    ) WITHOUT ROWID;
INSERT INTO "codes" VALUES('2q5vjj7bpcusjcm6','recovery','1ddcfae18e0c901fc4e4cd9131294bbef500267fd0e33a3fe33896bc239e38de',NULL);
CREATE TABLE declines (
        player TEXT NOT NULL,
        rival TEXT NOT NULL,
        PRIMARY KEY (player, rival)
    ) WITHOUT ROWID;
CREATE TABLE devices (
        id TEXT PRIMARY KEY,
        player TEXT NOT NULL,
        token_hash TEXT NOT NULL UNIQUE,
        label TEXT NOT NULL,
        created REAL NOT NULL,
        used REAL NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "devices" VALUES('sjvudgyv5twxokt6','gcq7qgva5hardffz','38e1a1b48adee1774c425f6c157784a8f3868de2d89403d16533da9570fe2d90','',1.79827844022209739683e+09,1.79827844022209739683e+09);
INSERT INTO "devices" VALUES('u4hbqjmuo3qlq5x5','2q5vjj7bpcusjcm6','233d65267b4ce6870fa4b1853d3d7d211c49d3bace69ce71d112d8f1f0bcc630','',1.7982784402167985439e+09,1.7982784402167985439e+09);
CREATE TABLE entrants (
        tournament TEXT NOT NULL,
        player TEXT NOT NULL,
        guest TEXT,
        withdrawn INTEGER NOT NULL,
        PRIMARY KEY (tournament, player)
    );
INSERT INTO "entrants" VALUES('5yhwjymyoz5u6jm2','2q5vjj7bpcusjcm6',NULL,0);
INSERT INTO "entrants" VALUES('5yhwjymyoz5u6jm2','gcq7qgva5hardffz',NULL,0);
CREATE TABLE former_devices (id TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE head_to_head (
        player TEXT NOT NULL,
        game TEXT NOT NULL,
        rival TEXT NOT NULL,
        wins INTEGER NOT NULL,
        draws INTEGER NOT NULL,
        losses INTEGER NOT NULL,
        PRIMARY KEY (player, game, rival)
    ) WITHOUT ROWID;
INSERT INTO "head_to_head" VALUES('2q5vjj7bpcusjcm6','totten','gcq7qgva5hardffz',1,0,0);
INSERT INTO "head_to_head" VALUES('gcq7qgva5hardffz','totten','2q5vjj7bpcusjcm6',0,0,1);
CREATE TABLE holders (id TEXT PRIMARY KEY, token_hash TEXT NOT NULL UNIQUE) WITHOUT ROWID;
INSERT INTO "holders" VALUES('555i6a6okd4zugf2','8d9f9d3e8d3d682bd7238fbf985996a6ff8ffa9f14b1c31bcff86b1af7ab8cc0');
INSERT INTO "holders" VALUES('htrb6hx7wmozw4ae','e7c8a10c2a9d3d83d79083ae5a47a4d133192a73ba9325e2b0718e87b8013a37');
INSERT INTO "holders" VALUES('j53jzxk3oom5aecl','f6e1e8e60334036c3462a06f817b78d8fffb5a17403ab8ce117ec60b678c24c0');
INSERT INTO "holders" VALUES('j7osz7ge2vdnsaed','8bdf74cdc827d65c2984e2badbd2c216a1055a1c2494a924e732cfce2c1b1c20');
INSERT INTO "holders" VALUES('lwkp3z65rvsw5moy','2d4cac6be21d341ae8b8494a3c4c617683cbaa838a2dd3b80127131cdf01c82f');
INSERT INTO "holders" VALUES('o5ditc4vntlsj3lk','4dbe41ce13dd2fd118e2740ca0f0e4da0baa64bdb120d229b1818ba401806b59');
INSERT INTO "holders" VALUES('v2fkv4lhunw45y3z','e5fac06134fb94e130bc249af3c376817869a61b99ee0367cca399e2edfe967a');
INSERT INTO "holders" VALUES('x3mfipgodlcdeaef','0a2b525ee9a84489401c3985cc8ba0a7a9a2d74fe3d1cf86268fc68f47669aff');
INSERT INTO "holders" VALUES('xgquh7hhwfq5f3qv','db32a9115bac5aa8e4d0f8e9745d9c84e1e63280fe9c4e84c308e1693d9de245');
INSERT INTO "holders" VALUES('z6oksmclvy5f4zmf','1857d8819add46dcca9e4efd93179f7c6047faf467be3ce783bc8dda6cfc250c');
CREATE TABLE holdings (
        holder TEXT NOT NULL,
        table_id TEXT NOT NULL,
        PRIMARY KEY (holder, table_id)
    ) WITHOUT ROWID;
INSERT INTO "holdings" VALUES('3minuwtpcsaqafw2','zgsjhrcwiglzlgok');
INSERT INTO "holdings" VALUES('555i6a6okd4zugf2','gwfovwbau4dcixbv');
INSERT INTO "holdings" VALUES('htrb6hx7wmozw4ae','gwfovwbau4dcixbv');
INSERT INTO "holdings" VALUES('j53jzxk3oom5aecl','ye5gse47w7oboc3b');
INSERT INTO "holdings" VALUES('j7osz7ge2vdnsaed','waiting');
INSERT INTO "holdings" VALUES('lwkp3z65rvsw5moy','over');
INSERT INTO "holdings" VALUES('o5ditc4vntlsj3lk','match');
INSERT INTO "holdings" VALUES('v2fkv4lhunw45y3z','over');
INSERT INTO "holdings" VALUES('wwsjpyjzqofmutn7','zgsjhrcwiglzlgok');
INSERT INTO "holdings" VALUES('x3mfipgodlcdeaef','idvw4pfdtnx4j3yu');
INSERT INTO "holdings" VALUES('xgquh7hhwfq5f3qv','match');
INSERT INTO "holdings" VALUES('yhbzfg4lacxl5xde','zgsjhrcwiglzlgok');
INSERT INTO "holdings" VALUES('z6oksmclvy5f4zmf','race');
CREATE TABLE kept (
        player TEXT NOT NULL,
        store TEXT NOT NULL,
        key TEXT NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (player, store, key)
    );
INSERT INTO "kept" VALUES('2q5vjj7bpcusjcm6','puzzles','a','true');
CREATE TABLE lent_tokens (
        device TEXT NOT NULL,
        holder TEXT NOT NULL,
        PRIMARY KEY (device, holder)
    ) WITHOUT ROWID;
INSERT INTO "lent_tokens" VALUES('sjvudgyv5twxokt6','htrb6hx7wmozw4ae');
INSERT INTO "lent_tokens" VALUES('sjvudgyv5twxokt6','wwsjpyjzqofmutn7');
INSERT INTO "lent_tokens" VALUES('u4hbqjmuo3qlq5x5','555i6a6okd4zugf2');
INSERT INTO "lent_tokens" VALUES('u4hbqjmuo3qlq5x5','j53jzxk3oom5aecl');
INSERT INTO "lent_tokens" VALUES('u4hbqjmuo3qlq5x5','x3mfipgodlcdeaef');
INSERT INTO "lent_tokens" VALUES('u4hbqjmuo3qlq5x5','yhbzfg4lacxl5xde');
CREATE TABLE listings (
        table_id TEXT PRIMARY KEY,
        listing TEXT NOT NULL,
        since REAL NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "listings" VALUES('zgsjhrcwiglzlgok','live',4000000000.0);
INSERT INTO "listings" VALUES('idvw4pfdtnx4j3yu','open',4000000000.0);
INSERT INTO "listings" VALUES('ye5gse47w7oboc3b','reserved',4000000000.0);
CREATE TABLE orders (id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL, answer TEXT);
CREATE TABLE pairings (
        tournament TEXT NOT NULL,
        round INTEGER NOT NULL,
        number INTEGER NOT NULL,
        players TEXT NOT NULL,
        table_id TEXT UNIQUE,
        show_by REAL,
        places TEXT, forfeited INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (tournament, round, number)
    ) WITHOUT ROWID;
INSERT INTO "pairings" VALUES('5yhwjymyoz5u6jm2',0,0,'gcq7qgva5hardffz 2q5vjj7bpcusjcm6','zgsjhrcwiglzlgok',1.80173558685999978482e+02,NULL,0);
CREATE TABLE parts (name TEXT PRIMARY KEY, version INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "parts" VALUES('club',2);
CREATE TABLE players (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        name_key TEXT NOT NULL UNIQUE,
        bot INTEGER NOT NULL,
        banned INTEGER NOT NULL,
        created REAL NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "players" VALUES('2q5vjj7bpcusjcm6','Ann','ann',0,0,1.79827844021684503557e+09);
INSERT INTO "players" VALUES('gcq7qgva5hardffz','Bob','bob',1,0,1.79827844022212982172e+09);
CREATE TABLE ratings (
        player TEXT NOT NULL,
        game TEXT NOT NULL,
        rating REAL NOT NULL,
        deviation REAL NOT NULL,
        games INTEGER NOT NULL,
        PRIMARY KEY (player, game)
    ) WITHOUT ROWID;
INSERT INTO "ratings" VALUES('2q5vjj7bpcusjcm6','totten',1.59953655530591072426e+03,2.83119187194780863592e+02,1);
INSERT INTO "ratings" VALUES('gcq7qgva5hardffz','totten',1.40046344469408927573e+03,2.83119187194780863592e+02,1);
CREATE TABLE receipts (
        key_hash TEXT PRIMARY KEY,
        request_hash TEXT NOT NULL,
        salt TEXT NOT NULL,
        answer TEXT NOT NULL,
        expires REAL NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "receipts" VALUES('57878ebd4ba043c998430591183f2f919a4472c1cdfaba3240321ff82db81f3c','93096b422bf50dc19766aa765471169933d130631329f3d9c37b0cc04f8a7e17','572f5fa83635433d1f4c85c1d1bd48f1b64deac4a94e7a2dbf7fc33338704265','{"seat": 1}',1.79827171386445856101e+09);
CREATE TABLE results (
        player TEXT NOT NULL,
        game TEXT NOT NULL,
        number INTEGER NOT NULL,
        table_id TEXT NOT NULL,
        ended REAL NOT NULL,
        before REAL NOT NULL,
        rating REAL NOT NULL,
        deviation REAL NOT NULL,
        PRIMARY KEY (player, game, number),
        UNIQUE (table_id, player)
    ) WITHOUT ROWID;
INSERT INTO "results" VALUES('2q5vjj7bpcusjcm6','totten',1,'gwfovwbau4dcixbv',1.79827844024546217916e+09,1500.0,1.59953655530591072426e+03,2.83119187194780863592e+02);
INSERT INTO "results" VALUES('gcq7qgva5hardffz','totten',1,'gwfovwbau4dcixbv',1.79827844024546217916e+09,1500.0,1.40046344469408927573e+03,2.83119187194780863592e+02);
CREATE TABLE sittings (
        player TEXT NOT NULL,
        table_id TEXT NOT NULL,
        ended REAL,
        PRIMARY KEY (player, table_id)
    ) WITHOUT ROWID;
INSERT INTO "sittings" VALUES('2q5vjj7bpcusjcm6','idvw4pfdtnx4j3yu',NULL);
INSERT INTO "sittings" VALUES('2q5vjj7bpcusjcm6','ye5gse47w7oboc3b',NULL);
INSERT INTO "sittings" VALUES('2q5vjj7bpcusjcm6','zgsjhrcwiglzlgok',NULL);
INSERT INTO "sittings" VALUES('2q5vjj7bpcusjcm6','gwfovwbau4dcixbv',1.79827844024546217916e+09);
INSERT INTO "sittings" VALUES('gcq7qgva5hardffz','ye5gse47w7oboc3b',NULL);
INSERT INTO "sittings" VALUES('gcq7qgva5hardffz','zgsjhrcwiglzlgok',NULL);
INSERT INTO "sittings" VALUES('gcq7qgva5hardffz','gwfovwbau4dcixbv',1.79827844024546217916e+09);
CREATE TABLE subscriptions (
        device TEXT PRIMARY KEY,
        player TEXT NOT NULL,
        endpoint TEXT NOT NULL UNIQUE,
        p256dh TEXT NOT NULL,
        auth TEXT NOT NULL
    );
CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        bot_to_act INTEGER NOT NULL,
        deadline REAL,
        saved TEXT NOT NULL
    );
INSERT INTO "tables" VALUES('waiting',0,NULL,'{"id":"waiting","game_name":"totten","options":{"starter":0,"tactics":true,"expert":false,"claims":"auto","rounds":1},"seats":[{"holder":"j7osz7ge2vdnsaed","name":null,"bot":null,"member":null,"open_to":null,"is_program":false},{"holder":null,"name":null,"bot":null,"member":null,"open_to":null,"is_program":false}],"host":"j7osz7ge2vdnsaed","separate":true,"created":1798185313.8442643,"updated":1798185313.8442643,"clock":null,"pace":0.0,"invites":["afee64533d95e50a55fa97bdf012e295e36492451dd833cb19d083d48c09e547"],"version":0,"revision":0,"record":null,"status":"waiting","player":null,"winner":null,"places":null,"moves":0,"take_backs":[],"last_mover":null,"turn_started":0.0,"turn_used":0,"unseen":[],"returned_at":null,"events":[],"rematch_offers":[],"rematch":null,"spent":[],"spent_before":[],"rated":false,"maker":null,"arranged_by":null,"expected":[],"arrive_by":null,"forfeited":[],"helped":[],"yet_to_move":[],"aborted_by":[]}');
INSERT INTO "tables" VALUES('match',0,86400.158346422,'{"id":"match","game_name":"totten","options":{"starter":0,"tactics":true,"expert":false,"claims":"auto","rounds":2},"seats":[{"holder":"xgquh7hhwfq5f3qv","name":"Zo\u00eb","bot":null,"member":null,"open_to":null,"is_program":false},{"holder":"o5ditc4vntlsj3lk","name":"Guest","bot":null,"member":null,"open_to":null,"is_program":false}],"host":"xgquh7hhwfq5f3qv","separate":true,"created":1798185313.8558395,"updated":1798185313.9275348,"clock":{"seconds":86400.0,"timeout":"lose","per":"turn","increment":0},"pace":0.0,"invites":["44531cd1ed7d2fec7d6e423cd66334db8e2f706da4d2dbf4698252e866f7abea"],"version":6,"revision":6,"record":"Format: 1\nGame: totten\nRound: 1 of 2\nRules: tactics\nTurn: A\nHand A: g2 g4 g7 g9 o1 o5 r4\nHand B: y7 y8 b8 g6 o6 p1 r3\nDeck: r8 r5 r9 y6 o2 g3 b5 y2 y3 y1 y9 g5 o8 b6 p7 p3 b3 p5 o3 p4 b9 y5 o7 r6 r2 y4 g1 b2 o4 b1 b7 p8 r7 r1 p2 p6 o9 b4 p9 g8\nTactic deck: joker recruiter traitor joker blind strategist mud shield spy banshee\nMoves:\ng2@1\nresign A\n\nFormat: 1\nGame: totten\nRound: 2 of 2\nRules: tactics\nTurn: B\nHand A: y4 b5 o1 p5 p7 p8 r9\nHand B: y2 b2 b3 b9 g1 o3 r7\nDeck: b8 p9 p3 r1 o6 r3 o2 p1 b1 b7 y5 y9 g9 g3 r5 o9 p4 y1 g5 y3 b6 r6 g4 g8 g2 o5 r4 o7 g7 p2 y6 o4 r2 b4 r8 y8 g6 p6 y7 o8\nTactic deck: recruiter joker mud banshee strategist joker shield spy blind traitor\nMoves:\ny2@1\ndraw clan\ny4@1\n","status":"playing","player":0,"winner":null,"places":null,"moves":5,"take_backs":[],"last_mover":0,"turn_started":0.15834642200002236,"turn_used":0,"unseen":[],"returned_at":null,"events":[{"n":1,"kind":"joined","seat":1,"version":0,"text":"Guest joined the table.","round":null,"at":null,"message":null,"args":{}},{"n":2,"kind":"resign","seat":0,"version":3,"text":"Zo\u00eb resigned.","round":null,"at":null,"message":null,"args":{}}],"rematch_offers":[],"rematch":null,"spent":[],"spent_before":[],"rated":false,"maker":null,"arranged_by":null,"expected":[],"arrive_by":null,"forfeited":[],"helped":[],"yet_to_move":[],"aborted_by":[]}');
INSERT INTO "tables" VALUES('over',0,NULL,'{"id":"over","game_name":"totten","options":{"starter":0,"tactics":false,"expert":false,"claims":"auto","rounds":1},"seats":[{"holder":"v2fkv4lhunw45y3z","name":null,"bot":null,"member":null,"open_to":null,"is_program":false},{"holder":"lwkp3z65rvsw5moy","name":null,"bot":null,"member":null,"open_to":null,"is_program":false}],"host":"v2fkv4lhunw45y3z","separate":true,"created":1798185313.9353604,"updated":1798185313.9642859,"clock":null,"pace":0.0,"invites":["a62085c6e700511dbf362b2aef0bc45e8cebdecbb161a6fa80546cb5b60f7845"],"version":3,"revision":4,"record":"Format: 1\nGame: totten\nTurn: A\nHand A: b1 g5 g9 p6 r7 r9\nHand B: g7 o7 p1 p7 r1 r6\nDeck: o8 y4 b9 y6 g6 y7 y2 g3 b7 y1 r8 p9 y9 r3 b3 p2 o9 p8 b4 g8 b2 o5 p3 b8 p4 b5 y5 g2 g4 o4 y8 r5 o1 y3 o6 p5 g1 o2 o3 b6 r4 r2\nMoves:\nb1@1\nresign A\n","status":"over","player":null,"winner":1,"places":null,"moves":2,"take_backs":[],"last_mover":null,"turn_started":0.19731171000000813,"turn_used":0,"unseen":[],"returned_at":null,"events":[{"n":1,"kind":"joined","seat":1,"version":0,"text":"Player B joined the table.","round":null,"at":null,"message":null,"args":{}},{"n":2,"kind":"resign","seat":0,"version":3,"text":"Player A resigned.","round":null,"at":null,"message":null,"args":{}},{"n":3,"kind":"rematch","seat":1,"version":3,"text":"Player B asks for a rematch.","round":null,"at":null,"message":null,"args":{}}],"rematch_offers":[1],"rematch":null,"spent":[],"spent_before":[],"rated":false,"maker":null,"arranged_by":null,"expected":[],"arrive_by":null,"forfeited":[],"helped":[],"yet_to_move":[],"aborted_by":[]}');
INSERT INTO "tables" VALUES('race',1,NULL,'{"id":"race","game_name":"rennen","options":{"starter":0,"pro":false,"reds":null,"track":"7 5 8 3 10 6 9 4 11 7 6 8 7","places":true,"box":null,"real_dice":true},"seats":[{"holder":"z6oksmclvy5f4zmf","name":null,"bot":null,"member":null,"open_to":null,"is_program":false},{"holder":null,"name":null,"bot":"random","member":null,"open_to":null,"is_program":false},{"holder":null,"name":null,"bot":"random","member":null,"open_to":null,"is_program":false}],"host":"z6oksmclvy5f4zmf","separate":false,"created":1798185313.9746165,"updated":1798185313.9951925,"clock":null,"pace":0.0,"invites":[],"version":3,"revision":2,"record":"Format: 1\nGame: rennen\nPlayers: 3\nRules: places\nTrack: 7 5 8 3 10 6 9 4 11 7 6 8 7\nTurn: A\nMoves:\nroll = 6 6\nstop\n","status":"playing","player":1,"winner":null,"places":null,"moves":2,"take_backs":[0,1],"last_mover":0,"turn_started":0.23413142599997627,"turn_used":0,"unseen":[],"returned_at":null,"events":[],"rematch_offers":[],"rematch":null,"spent":[],"spent_before":[],"rated":false,"maker":null,"arranged_by":null,"expected":[],"arrive_by":null,"forfeited":[],"helped":[],"yet_to_move":[],"aborted_by":[]}');
INSERT INTO "tables" VALUES('gwfovwbau4dcixbv',0,NULL,'{"id":"gwfovwbau4dcixbv","game_name":"totten","options":{"starter":0,"tactics":false,"expert":false,"claims":"auto","rounds":1},"seats":[{"holder":"555i6a6okd4zugf2","name":"Ann","bot":null,"member":"2q5vjj7bpcusjcm6","open_to":null,"is_program":false},{"holder":"htrb6hx7wmozw4ae","name":"Bob","bot":null,"member":"gcq7qgva5hardffz","open_to":"*","is_program":false}],"host":"555i6a6okd4zugf2","separate":true,"created":1798278440.2298415,"updated":1798278440.2454622,"clock":{"seconds":259200,"timeout":"lose","per":"turn","increment":0},"pace":0,"invites":[],"version":2,"revision":2,"record":"Format: 1\nGame: totten\nTurn: A\nHand A: y2 y5 b2 o6 p9 r4\nHand B: b6 b8 o2 o8 p7 r5\nDeck: y9 g5 o9 o3 r1 r7 p5 o7 b5 y1 g1 p2 g3 g7 g6 p6 y3 p1 r9 p4 y4 o1 g4 b7 r3 g9 p8 b4 b3 y7 r8 g8 p3 o4 r2 y8 b9 r6 y6 g2 b1 o5\nMoves:\nresign B\n","status":"over","player":null,"winner":0,"places":null,"moves":1,"take_backs":[],"last_mover":null,"turn_started":0.1384661120000601,"turn_used":0,"unseen":[0,1],"returned_at":null,"events":[{"n":1,"kind":"joined","seat":1,"version":0,"text":null,"round":1,"at":0,"message":"event-joined","args":{"name":"Bob"}},{"n":2,"kind":"resign","seat":1,"version":2,"text":null,"round":1,"at":1,"message":"event-resigned","args":{"name":"Bob"}}],"rematch_offers":[],"rematch":null,"spent":[],"spent_before":[],"rated":true,"maker":null,"arranged_by":null,"expected":[],"arrive_by":null,"forfeited":[],"helped":[],"yet_to_move":[],"aborted_by":[]}');
INSERT INTO "tables" VALUES('idvw4pfdtnx4j3yu',0,NULL,'{"id":"idvw4pfdtnx4j3yu","game_name":"totten","options":{"starter":0,"tactics":false,"expert":false,"claims":"auto","rounds":1},"seats":[{"holder":"x3mfipgodlcdeaef","name":"Ann","bot":null,"member":"2q5vjj7bpcusjcm6","open_to":null,"is_program":false},{"holder":null,"name":null,"bot":null,"member":null,"open_to":"*","is_program":false}],"host":"x3mfipgodlcdeaef","separate":true,"created":1798278440.2497947,"updated":1798278440.2497947,"clock":null,"pace":0,"invites":[],"version":0,"revision":0,"record":null,"status":"waiting","player":null,"winner":null,"places":null,"moves":0,"take_backs":[],"last_mover":null,"turn_started":0,"turn_used":0,"unseen":[],"returned_at":null,"events":[],"rematch_offers":[],"rematch":null,"spent":[],"spent_before":[],"rated":false,"maker":null,"arranged_by":null,"expected":[],"arrive_by":null,"forfeited":[],"helped":[],"yet_to_move":[],"aborted_by":[]}');
INSERT INTO "tables" VALUES('ye5gse47w7oboc3b',0,NULL,'{"id":"ye5gse47w7oboc3b","game_name":"totten","options":{"starter":0,"tactics":false,"expert":false,"claims":"auto","rounds":1},"seats":[{"holder":"j53jzxk3oom5aecl","name":"Ann","bot":null,"member":"2q5vjj7bpcusjcm6","open_to":null,"is_program":false},{"holder":null,"name":null,"bot":null,"member":null,"open_to":"gcq7qgva5hardffz","is_program":false}],"host":"j53jzxk3oom5aecl","separate":true,"created":1798278440.254405,"updated":1798278440.254405,"clock":null,"pace":0,"invites":[],"version":0,"revision":0,"record":null,"status":"waiting","player":null,"winner":null,"places":null,"moves":0,"take_backs":[],"last_mover":null,"turn_started":0,"turn_used":0,"unseen":[],"returned_at":null,"events":[],"rematch_offers":[],"rematch":null,"spent":[],"spent_before":[],"rated":false,"maker":null,"arranged_by":null,"expected":[],"arrive_by":null,"forfeited":[],"helped":[],"yet_to_move":[],"aborted_by":[]}');
INSERT INTO "tables" VALUES('zgsjhrcwiglzlgok',0,780.173558686,'{"id":"zgsjhrcwiglzlgok","game_name":"totten","options":{"starter":0,"tactics":false,"expert":false,"claims":"auto","rounds":1},"seats":[{"holder":"wwsjpyjzqofmutn7","name":"Bob","bot":null,"member":"gcq7qgva5hardffz","open_to":null,"is_program":false},{"holder":"yhbzfg4lacxl5xde","name":"Ann","bot":null,"member":"2q5vjj7bpcusjcm6","open_to":null,"is_program":false}],"host":"3minuwtpcsaqafw2","separate":true,"created":1798278440.2891335,"updated":1798278440.2891335,"clock":{"seconds":600,"timeout":"lose","per":"game","increment":0},"pace":0,"invites":[],"version":1,"revision":0,"record":"Format: 1\nGame: totten\nTurn: A\nHand A: y9 b2 g5 p1 r1 r8\nHand B: g8 g9 o6 o9 p5 p7\nDeck: y7 o4 r5 o1 b1 r3 y4 b9 p9 p4 r9 g6 r2 y6 y1 y8 g2 r7 b6 g1 y5 b8 r4 b3 o2 p6 p8 b7 p3 o3 y3 g7 r6 p2 o5 b5 g4 o7 y2 o8 g3 b4\nMoves:\n","status":"playing","player":0,"winner":null,"places":null,"moves":0,"take_backs":[],"last_mover":null,"turn_started":180.17355868599998,"turn_used":0,"unseen":[0,1],"returned_at":null,"events":[],"rematch_offers":[],"rematch":null,"spent":[],"spent_before":[],"rated":true,"maker":null,"arranged_by":"5yhwjymyoz5u6jm2","expected":[0,1],"arrive_by":180.17355868599998,"forfeited":[],"helped":[],"yet_to_move":[],"aborted_by":[]}');
CREATE TABLE tournaments (
        id TEXT PRIMARY KEY,
        director TEXT NOT NULL,
        status TEXT NOT NULL,
        created REAL NOT NULL,
        due REAL,
        plan TEXT NOT NULL
    );
INSERT INTO "tournaments" VALUES('5yhwjymyoz5u6jm2','2q5vjj7bpcusjcm6','playing',1.79827844026974797246e+09,NULL,'{"name":"Cup","game":"totten","format":"swiss","rounds":2,"options":{"starter":0,"tactics":false,"expert":false,"claims":"auto","rounds":1},"clock":{"seconds":600,"timeout":"lose","per":"game"},"break_seconds":0,"wait":180,"seats":2,"rated":true,"real_cards":false}');
CREATE TABLE uptime (seconds REAL NOT NULL);
INSERT INTO "uptime" VALUES(0.0);
CREATE INDEX tables_with_a_bot_to_act ON tables (id) WHERE bot_to_act;
CREATE INDEX tables_by_deadline ON tables (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX receipts_by_expiry ON receipts (expires);
CREATE INDEX unanswered_orders ON orders (answer);
CREATE INDEX devices_by_player ON devices (player);
CREATE INDEX subscriptions_by_player ON subscriptions (player);
CREATE INDEX sittings_by_end ON sittings (player, ended);
CREATE INDEX listings_by_age ON listings (listing, since);
CREATE INDEX ladder ON ratings (game, games < 5, rating DESC);
CREATE INDEX tournaments_by_status ON tournaments (status, created);
CREATE INDEX tournaments_in_a_break ON tournaments (due) WHERE due IS NOT NULL;
CREATE INDEX pairings_that_wait ON pairings (show_by) WHERE show_by IS NOT NULL;
CREATE INDEX entrants_by_player ON entrants (player);
CREATE INDEX tournaments_by_director ON tournaments (director);
DELETE FROM "sqlite_sequence";
COMMIT;

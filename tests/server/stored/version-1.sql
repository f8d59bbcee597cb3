-- A database as version 1 wrote it. The tokens of table T are T-host, T-guest and T-invite.
PRAGMA application_id = 1399023727;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE holders (id TEXT PRIMARY KEY, token_hash TEXT NOT NULL UNIQUE) WITHOUT ROWID;
INSERT INTO "holders" VALUES('j7osz7ge2vdnsaed','8bdf74cdc827d65c2984e2badbd2c216a1055a1c2494a924e732cfce2c1b1c20');
INSERT INTO "holders" VALUES('lwkp3z65rvsw5moy','2d4cac6be21d341ae8b8494a3c4c617683cbaa838a2dd3b80127131cdf01c82f');
INSERT INTO "holders" VALUES('o5ditc4vntlsj3lk','4dbe41ce13dd2fd118e2740ca0f0e4da0baa64bdb120d229b1818ba401806b59');
INSERT INTO "holders" VALUES('v2fkv4lhunw45y3z','e5fac06134fb94e130bc249af3c376817869a61b99ee0367cca399e2edfe967a');
INSERT INTO "holders" VALUES('xgquh7hhwfq5f3qv','db32a9115bac5aa8e4d0f8e9745d9c84e1e63280fe9c4e84c308e1693d9de245');
INSERT INTO "holders" VALUES('z6oksmclvy5f4zmf','1857d8819add46dcca9e4efd93179f7c6047faf467be3ce783bc8dda6cfc250c');
CREATE TABLE holdings (
        holder TEXT NOT NULL,
        table_id TEXT NOT NULL,
        PRIMARY KEY (holder, table_id)
    ) WITHOUT ROWID;
INSERT INTO "holdings" VALUES('j7osz7ge2vdnsaed','waiting');
INSERT INTO "holdings" VALUES('lwkp3z65rvsw5moy','over');
INSERT INTO "holdings" VALUES('o5ditc4vntlsj3lk','match');
INSERT INTO "holdings" VALUES('v2fkv4lhunw45y3z','over');
INSERT INTO "holdings" VALUES('xgquh7hhwfq5f3qv','match');
INSERT INTO "holdings" VALUES('z6oksmclvy5f4zmf','race');
CREATE TABLE receipts (
        key_hash TEXT PRIMARY KEY,
        request_hash TEXT NOT NULL,
        salt TEXT NOT NULL,
        answer TEXT NOT NULL,
        expires REAL NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "receipts" VALUES('57878ebd4ba043c998430591183f2f919a4472c1cdfaba3240321ff82db81f3c','93096b422bf50dc19766aa765471169933d130631329f3d9c37b0cc04f8a7e17','572f5fa83635433d1f4c85c1d1bd48f1b64deac4a94e7a2dbf7fc33338704265','{"seat": 1}',1.79827171386445856101e+09);
CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        bot_to_act INTEGER NOT NULL,
        deadline REAL,
        saved TEXT NOT NULL
    );
INSERT INTO "tables" VALUES('waiting',0,NULL,'{"id":"waiting","game_name":"totten","options":{"starter":0,"tactics":true,"expert":false,"claims":"auto","rounds":1},"seats":[{"holder":"j7osz7ge2vdnsaed","name":null,"bot":null},{"holder":null,"name":null,"bot":null}],"host":"j7osz7ge2vdnsaed","separate":true,"created":1798185313.8442643,"updated":1798185313.8442643,"clock":null,"pace":0.0,"invites":["afee64533d95e50a55fa97bdf012e295e36492451dd833cb19d083d48c09e547"],"version":0,"revision":0,"record":null,"status":"waiting","player":null,"winner":null,"moves":0,"take_backs":[],"last_mover":null,"turn_started":0.0,"events":[],"rematch_offers":[],"rematch":null}');
INSERT INTO "tables" VALUES('match',0,86400.158346422,'{"id":"match","game_name":"totten","options":{"starter":0,"tactics":true,"expert":false,"claims":"auto","rounds":2},"seats":[{"holder":"xgquh7hhwfq5f3qv","name":"Zoë","bot":null},{"holder":"o5ditc4vntlsj3lk","name":"Guest","bot":null}],"host":"xgquh7hhwfq5f3qv","separate":true,"created":1798185313.8558395,"updated":1798185313.9275348,"clock":{"seconds":86400.0,"timeout":"lose"},"pace":0.0,"invites":["44531cd1ed7d2fec7d6e423cd66334db8e2f706da4d2dbf4698252e866f7abea"],"version":6,"revision":6,"record":"Format: 1\nGame: totten\nRound: 1 of 2\nRules: tactics\nTurn: A\nHand A: g2 g4 g7 g9 o1 o5 r4\nHand B: y7 y8 b8 g6 o6 p1 r3\nDeck: r8 r5 r9 y6 o2 g3 b5 y2 y3 y1 y9 g5 o8 b6 p7 p3 b3 p5 o3 p4 b9 y5 o7 r6 r2 y4 g1 b2 o4 b1 b7 p8 r7 r1 p2 p6 o9 b4 p9 g8\nTactic deck: joker recruiter traitor joker blind strategist mud shield spy banshee\nMoves:\ng2@1\nresign A\n\nFormat: 1\nGame: totten\nRound: 2 of 2\nRules: tactics\nTurn: B\nHand A: y4 b5 o1 p5 p7 p8 r9\nHand B: y2 b2 b3 b9 g1 o3 r7\nDeck: b8 p9 p3 r1 o6 r3 o2 p1 b1 b7 y5 y9 g9 g3 r5 o9 p4 y1 g5 y3 b6 r6 g4 g8 g2 o5 r4 o7 g7 p2 y6 o4 r2 b4 r8 y8 g6 p6 y7 o8\nTactic deck: recruiter joker mud banshee strategist joker shield spy blind traitor\nMoves:\ny2@1\ndraw clan\ny4@1\n","status":"playing","player":0,"winner":null,"moves":5,"take_backs":[],"last_mover":0,"turn_started":0.15834642200002236,"events":[{"n":1,"kind":"joined","seat":1,"version":0,"text":"Guest joined the table."},{"n":2,"kind":"resign","seat":0,"version":3,"text":"Zoë resigned."}],"rematch_offers":[],"rematch":null}');
INSERT INTO "tables" VALUES('over',0,NULL,'{"id":"over","game_name":"totten","options":{"starter":0,"tactics":false,"expert":false,"claims":"auto","rounds":1},"seats":[{"holder":"v2fkv4lhunw45y3z","name":null,"bot":null},{"holder":"lwkp3z65rvsw5moy","name":null,"bot":null}],"host":"v2fkv4lhunw45y3z","separate":true,"created":1798185313.9353604,"updated":1798185313.9642859,"clock":null,"pace":0.0,"invites":["a62085c6e700511dbf362b2aef0bc45e8cebdecbb161a6fa80546cb5b60f7845"],"version":3,"revision":4,"record":"Format: 1\nGame: totten\nTurn: A\nHand A: b1 g5 g9 p6 r7 r9\nHand B: g7 o7 p1 p7 r1 r6\nDeck: o8 y4 b9 y6 g6 y7 y2 g3 b7 y1 r8 p9 y9 r3 b3 p2 o9 p8 b4 g8 b2 o5 p3 b8 p4 b5 y5 g2 g4 o4 y8 r5 o1 y3 o6 p5 g1 o2 o3 b6 r4 r2\nMoves:\nb1@1\nresign A\n","status":"over","player":null,"winner":1,"moves":2,"take_backs":[],"last_mover":null,"turn_started":0.19731171000000813,"events":[{"n":1,"kind":"joined","seat":1,"version":0,"text":"Player B joined the table."},{"n":2,"kind":"resign","seat":0,"version":3,"text":"Player A resigned."},{"n":3,"kind":"rematch","seat":1,"version":3,"text":"Player B asks for a rematch."}],"rematch_offers":[1],"rematch":null}');
INSERT INTO "tables" VALUES('race',1,NULL,'{"id":"race","game_name":"rennen","options":{"starter":0,"pro":false,"places":true,"reds":null,"track":"7 5 8 3 10 6 9 4 11 7 6 8 7","box":null,"real_dice":true},"seats":[{"holder":"z6oksmclvy5f4zmf","name":null,"bot":null},{"holder":null,"name":null,"bot":"random"},{"holder":null,"name":null,"bot":"random"}],"host":"z6oksmclvy5f4zmf","separate":false,"created":1798185313.9746165,"updated":1798185313.9951925,"clock":null,"pace":0.0,"invites":[],"version":3,"revision":2,"record":"Format: 1\nGame: rennen\nPlayers: 3\nRules: places\nTrack: 7 5 8 3 10 6 9 4 11 7 6 8 7\nTurn: A\nMoves:\nroll = 6 6\nstop\n","status":"playing","player":1,"winner":null,"moves":2,"take_backs":[0,1],"last_mover":0,"turn_started":0.23413142599997627,"events":[],"rematch_offers":[],"rematch":null}');
CREATE TABLE uptime (seconds REAL NOT NULL);
INSERT INTO "uptime" VALUES(0.0);
CREATE INDEX tables_with_a_bot_to_act ON tables (id) WHERE bot_to_act;
CREATE INDEX tables_by_deadline ON tables (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX receipts_by_expiry ON receipts (expires);
COMMIT;

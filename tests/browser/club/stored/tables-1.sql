-- The database that goes with storage-1.json, both as the first release wrote them.
PRAGMA application_id = 1399023727;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE holders (id TEXT PRIMARY KEY, token_hash TEXT NOT NULL UNIQUE) WITHOUT ROWID;
INSERT INTO "holders" VALUES('5uwae5y57lyf4zar','9c33d31093d6c6c052d3c1d951efb82516592b5cbea931090ac80c7a20aa762b');
INSERT INTO "holders" VALUES('rfokvhod5lbg57iz','a9f7e1526fcdb068053378e8b29061c3c6764002214dc54b6058a2e7df3195e4');
INSERT INTO "holders" VALUES('vznsfulaflnwa3pp','4727f8d72c6640af3466082b8f3b0b91097dddbcffda93168cfc8003d9e86471');
CREATE TABLE holdings (
        holder TEXT NOT NULL,
        table_id TEXT NOT NULL,
        PRIMARY KEY (holder, table_id)
    ) WITHOUT ROWID;
INSERT INTO "holdings" VALUES('5uwae5y57lyf4zar','iudgt7kbomkmnqnb');
INSERT INTO "holdings" VALUES('rfokvhod5lbg57iz','lvrhengajt6w4sbh');
INSERT INTO "holdings" VALUES('vznsfulaflnwa3pp','4x5ffbhm4s2kxyei');
CREATE TABLE receipts (
        key_hash TEXT PRIMARY KEY,
        request_hash TEXT NOT NULL,
        salt TEXT NOT NULL,
        answer TEXT NOT NULL,
        expires REAL NOT NULL
    ) WITHOUT ROWID;
CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        bot_to_act INTEGER NOT NULL,
        deadline REAL,
        saved TEXT NOT NULL
    );
INSERT INTO "tables" VALUES('lvrhengajt6w4sbh',0,NULL,'{"id":"lvrhengajt6w4sbh","game_name":"rennen","options":{"starter":0,"pro":false,"places":false,"reds":null,"track":null,"box":{"whites":["12","4","5","6","6","7","7","8","8","9","10","11"],"finish":"7","reds":["duel","place","risk","busy:7:8","busy:8:5","back:6:8","jump1:6:9","jump2:7:10","jump3:8:11","refund:6:9"]},"real_dice":false},"seats":[{"holder":"rfokvhod5lbg57iz","name":null,"bot":null},{"holder":"rfokvhod5lbg57iz","name":null,"bot":null}],"host":"rfokvhod5lbg57iz","separate":false,"created":1798523302.301049,"updated":1798523302.301049,"clock":null,"pace":1.2,"invites":[],"version":1,"revision":0,"record":"Format: 1\nGame: rennen\nPlayers: 2\nTrack: 7 5 6 12 10 7 8 11 6 4 8 9 7\nTurn: A\nMoves:\n","status":"playing","player":0,"winner":null,"moves":0,"take_backs":[],"last_mover":null,"turn_started":2.9395853139999417,"events":[],"rematch_offers":[],"rematch":null}');
INSERT INTO "tables" VALUES('iudgt7kbomkmnqnb',0,NULL,'{"id":"iudgt7kbomkmnqnb","game_name":"totten","options":{"starter":0,"tactics":true,"expert":false,"claims":"auto","rounds":1},"seats":[{"holder":"5uwae5y57lyf4zar","name":"Zoë","bot":null},{"holder":null,"name":null,"bot":null}],"host":"5uwae5y57lyf4zar","separate":true,"created":1798523304.6747103,"updated":1798523304.6747103,"clock":null,"pace":0.4,"invites":["8cc075064ceca254b1615ce5e0c54af58631a7689ab6c7c57b74d7f75848e821"],"version":0,"revision":0,"record":null,"status":"waiting","player":null,"winner":null,"moves":0,"take_backs":[],"last_mover":null,"turn_started":0.0,"events":[],"rematch_offers":[],"rematch":null}');
INSERT INTO "tables" VALUES('4x5ffbhm4s2kxyei',0,NULL,'{"id":"4x5ffbhm4s2kxyei","game_name":"rennen","options":{"starter":0,"pro":false,"places":false,"reds":null,"track":null,"box":null,"real_dice":false},"seats":[{"holder":"vznsfulaflnwa3pp","name":null,"bot":null},{"holder":null,"name":null,"bot":"random"}],"host":"vznsfulaflnwa3pp","separate":false,"created":1798523306.691958,"updated":1798523311.237822,"clock":null,"pace":0.0,"invites":[],"version":96,"revision":95,"record":"Format: 1\nGame: rennen\nPlayers: 2\nTrack: 8 6 8 4 9 6 7 3 5 7 10 11 7\nTurn: A\nMoves:\nroll = 4 4\nstop\nroll = 5 6\nstop\nroll = 3 6\nstop\nroll = 3 5\nstop\nroll = 1 4\nrisk = 3\nstop\nroll = 6 6\nroll = 4 1\nroll = 4 3\nrisk = 1\nroll = 4 3\nstop\nroll = 1 2\nrisk = green\nroll = 1 5\nroll = 3 3\nfail\nwithdraw\nroll = 4 4\nstop\nroll = 1 4\nrisk = 3\nstop\nroll = 5 2\nstop\nroll = 2 2\nrisk = 4\nstop\nroll = 2 3\nrisk = 1\nroll = 1 1\nrisk = 4\nroll = 6 6\nroll = 3 4\nroll = 5 1\nroll = 6 5\nstop\nroll = 3 3\nroll = 5 1\nstop\nroll = 2 1\nroll = 1 1\nroll = 5 5\nroll = 3 3\nstop\nroll = 6 1\nroll = 4 1\nroll = 4 1\nroll = 6 4\nstop\nroll = 2 2\nroll = 5 5\nstop\nroll = 4 5\nstop\nroll = 4 5\nroll = 2 1\nroll = 4 5\nstop\nroll = 6 2\nroll = 3 4\nroll = 5 3\nroll = 2 3\nroll = 4 2\nstop\nroll = 4 3\nstop\nroll = 5 4\nstop\nroll = 4 2\nstop\nroll = 2 3\nroll = 2 6\nstop\nroll = 1 2\nroll = 3 4\nstop\nroll = 3 1\nroll = 1 1\nstop\nroll = 2 1\nroll = 5 5\nstop\nroll = 6 3\nroll = 3 3\nroll = 4 6\nroll = 5 3\nroll = 1 1\nroll = 1 6\nroll = 4 3\n","status":"over","player":null,"winner":0,"moves":95,"take_backs":[],"last_mover":null,"turn_started":11.877169715000491,"events":[],"rematch_offers":[],"rematch":null}');
CREATE TABLE uptime (seconds REAL NOT NULL);
INSERT INTO "uptime" VALUES(1.13402742070006752324e+01);
CREATE INDEX tables_with_a_bot_to_act ON tables (id) WHERE bot_to_act;
CREATE INDEX tables_by_deadline ON tables (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX receipts_by_expiry ON receipts (expires);
COMMIT;

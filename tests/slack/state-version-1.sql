-- A state file in format 1. Every later release must open it: never change this.
BEGIN TRANSACTION;
CREATE TABLE cursors (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "cursors" VALUES('inbox','7');
CREATE TABLE feedback (
        channel TEXT NOT NULL, key TEXT NOT NULL, voter TEXT NOT NULL, helped INTEGER NOT NULL,
        PRIMARY KEY (channel, key, voter),
        FOREIGN KEY (channel, key) REFERENCES questions ON DELETE CASCADE);
INSERT INTO "feedback" VALUES('mail','m1','283c266bc7a60ce9e8d9bfdbb2fd4212',1);
CREATE TABLE questions (
        channel TEXT NOT NULL, key TEXT NOT NULL, at REAL NOT NULL,
        status TEXT NOT NULL DEFAULT 'claimed', revision TEXT NOT NULL DEFAULT '',
        cause TEXT NOT NULL DEFAULT '', category TEXT NOT NULL DEFAULT '',
        confidence TEXT NOT NULL DEFAULT '', link TEXT NOT NULL DEFAULT '',
        reply TEXT NOT NULL DEFAULT '', thread TEXT NOT NULL DEFAULT '',
        sender TEXT NOT NULL DEFAULT '',
        PRIMARY KEY (channel, key));
INSERT INTO "questions" VALUES('mail','m1',1772442847.0,'done','','memory-limit','resource','certain','mid:m1','r1','a5da45d3fae093dc669ff42835a99924','60bfe45e32b1ec2cc58d7cca26e8edbd');
INSERT INTO "questions" VALUES('slack','C1:2.000100',1772442847.0,'claimed','0 3 bda926c1','','','','','','','');
CREATE TABLE salt (value BLOB NOT NULL);
INSERT INTO "salt" VALUES(X'C37DA012299FBAFE0EB286D97B33796E4C9203C95C23E521C8B53C679B3C576A');
CREATE TABLE waiting (
        channel TEXT NOT NULL, key TEXT NOT NULL, lane TEXT NOT NULL, due REAL NOT NULL,
        attempts INTEGER NOT NULL DEFAULT 0, maybe_sent INTEGER NOT NULL DEFAULT 0,
        owner TEXT NOT NULL DEFAULT '', leased_until REAL NOT NULL DEFAULT 0,
        question TEXT NOT NULL,
        PRIMARY KEY (channel, key),
        FOREIGN KEY (channel, key) REFERENCES questions ON DELETE CASCADE);
INSERT INTO "waiting" VALUES('slack','C1:2.000100','C1:2.000100',1772442847.0,0,0,'',0.0,'{"key": "C1:2.000100", "manner": "asked", "channel": "C1", "user": "U1", "post": {"readings": ["status 115?"], "uploads": [{"id": "F1", "name": "job.log", "mode": "", "mimetype": "", "size": 0, "url": ""}], "fenced": false}, "ts": "2.000100", "thread": "", "edited": "", "pieces": 1, "accepted": 1772442847.0, "response_url": ""}');
CREATE INDEX questions_by_age ON questions (at);
CREATE INDEX questions_by_thread ON questions (channel, thread, at);
CREATE INDEX questions_by_sender ON questions (channel, sender, at);
CREATE INDEX waiting_by_lane ON waiting (lane)
    ;
COMMIT;
PRAGMA application_id = 1668179042;
PRAGMA user_version = 1;

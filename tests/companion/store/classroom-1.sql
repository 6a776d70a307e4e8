PRAGMA application_id = 1333226611;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE assignments (
        id TEXT PRIMARY KEY,
        lesson_id INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
        round INTEGER NOT NULL,
        table_id TEXT NOT NULL,
        shuffle TEXT NOT NULL,
        size INTEGER NOT NULL,
        revision INTEGER NOT NULL DEFAULT -1,
        result TEXT
    );
INSERT INTO "assignments" VALUES('bf938092-ab61-4122-80c4-9a3a7e63b6ff',1,1,'table-1','d34d4bddf4330a548674a1f0f3e0803fa64c046d9469f79bb07567be78b30183',2,6,'{"assignment":"bf938092-ab61-4122-80c4-9a3a7e63b6ff","revision":6,"state":{"game":"duel","phase":"plant","round":2,"to_move":"b","baskets":{"a":0,"b":0},"tokens":{"a":1,"b":0},"winner":null},"finished":true,"winner":"a","memory":{"a":{"turns":2,"repeats":0},"b":{"turns":0,"repeats":0}},"turns":0,"best_turns":0}');
INSERT INTO "assignments" VALUES('2fefa099-db38-4e05-b1ad-820e05eb7613',1,1,'table-2','f46e0530d679bd862b850315cc0be25c570a200052a55669c6cd6bba07a52a9a',2,-1,NULL);
INSERT INTO "assignments" VALUES('96a6bccb-b4a2-40e0-8695-d63d14865dd8',1,1,'table-3','88586add1f371cbe8bcf4312ae00b22706459e86316030cf0844ddaababe573a',2,-1,NULL);
CREATE TABLE byes (
        lesson_id INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
        round INTEGER NOT NULL,
        pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE
    );
INSERT INTO "byes" VALUES(1,1,4);
CREATE TABLE classes (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL);
INSERT INTO "classes" VALUES(1,'2b');
CREATE TABLE lessons (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        plan TEXT NOT NULL,
        started TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        round INTEGER NOT NULL DEFAULT 0,
        stage TEXT NOT NULL DEFAULT 'playing',  -- or paused, closed, ended
        ends_at REAL,  -- by the wall clock
        timer_seconds REAL  -- bounds `ends_at`, should that clock have run backwards
    );
INSERT INTO "lessons" VALUES(1,1,'{"game":"duel","one_round":true,"wolf":"forest","joker":"must","forest":null,"edges":{"lake":"north","poppy":"west","meadow":"east"},"pi_keeps_forest":false,"same_shuffle":false,"minutes":null}','2026-12-25 04:15:16',1,'playing',NULL,NULL);
CREATE TABLE places (
        assignment_id TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
        place INTEGER NOT NULL,  -- in the group, from 0
        pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        PRIMARY KEY (assignment_id, place)
    );
INSERT INTO "places" VALUES('bf938092-ab61-4122-80c4-9a3a7e63b6ff',0,5);
INSERT INTO "places" VALUES('bf938092-ab61-4122-80c4-9a3a7e63b6ff',1,3);
INSERT INTO "places" VALUES('2fefa099-db38-4e05-b1ad-820e05eb7613',0,6);
INSERT INTO "places" VALUES('2fefa099-db38-4e05-b1ad-820e05eb7613',1,1);
INSERT INTO "places" VALUES('96a6bccb-b4a2-40e0-8695-d63d14865dd8',0,7);
INSERT INTO "places" VALUES('96a6bccb-b4a2-40e0-8695-d63d14865dd8',1,2);
CREATE TABLE pupils (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        name TEXT NOT NULL,
        listed_group TEXT
    );
INSERT INTO "pupils" VALUES(1,1,'Ada Lind',NULL);
INSERT INTO "pupils" VALUES(2,1,'Bo Park',NULL);
INSERT INTO "pupils" VALUES(3,1,'Cem Aras',NULL);
INSERT INTO "pupils" VALUES(4,1,'Dora Eck',NULL);
INSERT INTO "pupils" VALUES(5,1,'Eli Roth',NULL);
INSERT INTO "pupils" VALUES(6,1,'Finn Sand',NULL);
INSERT INTO "pupils" VALUES(7,1,'Gül Tan',NULL);
CREATE TABLE tables (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        kind TEXT NOT NULL
    );
INSERT INTO "tables" VALUES(1,'table-1','screen');
INSERT INTO "tables" VALUES(2,'table-2','screen');
INSERT INTO "tables" VALUES(3,'table-3','screen');
CREATE INDEX assignments_by_lesson ON assignments (lesson_id, round);
CREATE INDEX places_by_pupil ON places (pupil_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('pupils',7);
INSERT INTO "sqlite_sequence" VALUES('lessons',1);
COMMIT;

PRAGMA application_id = 1466920804;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE documents (
        name TEXT PRIMARY KEY,
        json TEXT NOT NULL
    );
INSERT INTO "documents" VALUES('setup/home','{"passed":[],"closed":true}');
INSERT INTO "documents" VALUES('board/attic','{"format":1,"name":"Dachboden","edges":{"lake":"north","poppy":"west","meadow":"east"},"rows":["o-o-o-o-H-o-o-o","| |   | | | | |","o-o-o o o-o o-o","| | | |   | | |","o-1 1 1-o-o o o","        | | |  ","o-1 1 1 2 2 2-o","|             |","o-1 1 1 2 2 2-o","| | | |       |","o-o-o-o-2 2 2-o","|   |   | | |  ","o-o-o-o-o-o o-o","  |   | | | | |","o-o-o S o-o-o-o"],"tiles":[{"A":[" |   | "," o-o o-"," | | | ","-o-o-o-","     | ","-o-o-o-"," | | | "],"B":[" | | | "," o o-o-","   |   ","-o-o-o-"," | | | ","-o-o-o-","   | | "]},{"A":[" |   | ","-o-o o-","   | | ","-o-o-o-"," |   | "," o-o-o-"," | | | "],"B":[" | | | "," o-o-o-"," |   | ","-o o-o-"," |   | "," o-o-o-"," | | | "]},{"A":[" | | | ","-o o-o ","   | | ","-o-o-o-"," | | | ","-o o-o-"," | |   "],"B":[" | |   "," o-o o-","   | | ","-o-o-o-"," | | | ","-o-o o-"," | | | "]}]}');
INSERT INTO "documents" VALUES('settings/home','{"marked_sets":false,"boxes":["duel","crossing"],"language":"de","speaker":true,"guided":false,"players":[{"animal":"animal-owl","name":"Zoë"}],"lights":{}}');
INSERT INTO "documents" VALUES('crossing/home','{"game":"crossing","forest":["H-o-S"],"edges":{"lake":"north","poppy":"west","meadow":"east"},"players":2,"spaces":7,"joker":"must"}');
INSERT INTO "documents" VALUES('duel/home','{"game":"duel","starter":"a","wolf":"forest"}');
INSERT INTO "documents" VALUES('loose-stickers','{"numbers":{"04f0000000aa01":["lake-1","lake-2"]}}');
INSERT INTO "documents" VALUES('layout/home','{"confirmed":{"forest":["H-o-S"],"board":null,"layout":[]},"played":null,"game":null}');
INSERT INTO "documents" VALUES('retired/2eadec8e-db2d-4ff7-8c6e-45186fe91ce2','{}');
INSERT INTO "documents" VALUES('device/owed/home','{"games":{"2eadec8e-db2d-4ff7-8c6e-45186fe91ce2":{"one_round":true,"received":2,"last_move":null}}}');
INSERT INTO "documents" VALUES('device/pin','{"salt":"q08PtnOVg/OlMehWZgOMWg==","cost":8192,"digest":"VChJm7YcwfXtFDRdPTq3cAXq/tWzCKoyRJ8vKdWcjMY="}');
INSERT INTO "documents" VALUES('device/sessions','{"wall_clock":1700000000.0,"now":1000.0,"sessions":{"fe33a2ec17bb0edd35c7bf66b0e78c752f3edf33d101b9ffaf1c6a9b42630e85":{"salt":"q08PtnOVg/OlMehWZgOMWg==","opened_at":1000.0,"used_at":1000.0}}}');
INSERT INTO "documents" VALUES('device/play-lock','{"locked":true}');
INSERT INTO "documents" VALUES('device/misses','{"by_device":{"phone":1}}');
INSERT INTO "documents" VALUES('device/tablets','{"code":"1234","holders":{"table-1":"abababababababababababababababababababababababababababababababab"}}');
INSERT INTO "documents" VALUES('device/beds/table-1','{"game":"","rounds":{}}');
INSERT INTO "documents" VALUES('device/projector','{"names":true,"code":false}');
INSERT INTO "documents" VALUES('device/pi-tables','{"school":"school-157a4ba7da48fba9","password":"5d12789bc4bec06201f29bbb5dd71d2239c90d6400754561573c710e055eb3ec","hashed":"$7$101$L4NlNpKc/NcQZx1O$XycviCfoD61nwf5kZ1SsPTMkxp3KIGM1sfcMMbX3ynV8c0onEiEvCNrOU6DXoVCcllbAY42gK21s0zLhQYKQ+A==","tables":{}}');
INSERT INTO "documents" VALUES('device/school/secret','{"key":"gRE9dyIi/NHprWgmFFBHc2V3jVJrL7qo1PFcAc6+Sog="}');
INSERT INTO "documents" VALUES('device/school/membership','{"school":"school-157a4ba7da48fba9","address":{"host":"127.0.0.1","port":8081},"number":3}');
INSERT INTO "documents" VALUES('device/school/hosting','{"port":8081}');
CREATE TABLE games (
        number INTEGER PRIMARY KEY,  -- gives the order, since a Pi's clock can run backwards
        id TEXT NOT NULL UNIQUE,
        table_id TEXT NOT NULL,
        kind TEXT NOT NULL,
        options TEXT NOT NULL,
        players TEXT NOT NULL,
        started TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        put_away INTEGER NOT NULL DEFAULT 0,
        version INTEGER NOT NULL  -- of the view, when it was started, put away or brought back
    );
INSERT INTO "games" VALUES(1,'2eadec8e-db2d-4ff7-8c6e-45186fe91ce2','home','crossing','{"game":"crossing","forest":["H-o-S"],"edges":{"lake":"north","poppy":"west","meadow":"east"},"players":2,"spaces":7,"joker":"must"}','[{"animal":"animal-owl","name":"Zoë"}]','2026-12-25 04:15:15',0,4);
INSERT INTO "games" VALUES(2,'6e6e4b16-edae-44fc-819d-0eda829b0dc1','home','duel','{"game":"duel","starter":"a","wolf":"forest"}','[{"animal":"animal-owl","name":"Zoë"}]','2026-12-25 04:15:15',0,7);
CREATE TABLE moves (
        number INTEGER PRIMARY KEY,
        game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
        move TEXT NOT NULL,
        version INTEGER NOT NULL  -- shared by all moves of one touch or press
    );
INSERT INTO "moves" VALUES(1,'2eadec8e-db2d-4ff7-8c6e-45186fe91ce2','reveal poppy-1',5);
INSERT INTO "moves" VALUES(2,'2eadec8e-db2d-4ff7-8c6e-45186fe91ce2','reveal poppy-2',6);
INSERT INTO "moves" VALUES(3,'6e6e4b16-edae-44fc-819d-0eda829b0dc1','deal',8);
INSERT INTO "moves" VALUES(4,'6e6e4b16-edae-44fc-819d-0eda829b0dc1','pass',9);
INSERT INTO "moves" VALUES(5,'6e6e4b16-edae-44fc-819d-0eda829b0dc1','undo',10);
INSERT INTO "moves" VALUES(6,'6e6e4b16-edae-44fc-819d-0eda829b0dc1','pass',13);
INSERT INTO "moves" VALUES(7,'6e6e4b16-edae-44fc-819d-0eda829b0dc1','turn hunter-1',13);
CREATE TABLE stickers (
        uid TEXT PRIMARY KEY,
        piece TEXT NOT NULL UNIQUE
    );
INSERT INTO "stickers" VALUES('045e399e5c5780','basket-1');
INSERT INTO "stickers" VALUES('045e39df04fa80','basket-2');
INSERT INTO "stickers" VALUES('045e39a4112f80','basket-3');
INSERT INTO "stickers" VALUES('04a1b223aadf80','basket-4');
INSERT INTO "stickers" VALUES('04a1c7136e4b80','basket-5');
INSERT INTO "stickers" VALUES('04a1c77bd07380','basket-6');
INSERT INTO "stickers" VALUES('04a1b22db0d880','hunter-1');
INSERT INTO "stickers" VALUES('04a1c735485480','hunter-2');
INSERT INTO "stickers" VALUES('04a1c7815c9280','hunter-3');
INSERT INTO "stickers" VALUES('045e39fac27780','hunter-4');
INSERT INTO "stickers" VALUES('04a1c78377d380','wolf-1');
INSERT INTO "stickers" VALUES('04a1b28a038180','wolf-2');
INSERT INTO "stickers" VALUES('045e39643f0280','empty-1');
INSERT INTO "stickers" VALUES('04a1b25ea66480','empty-2');
INSERT INTO "stickers" VALUES('04a1b2e66e7f80','empty-3');
INSERT INTO "stickers" VALUES('045e39c4ab8580','empty-4');
INSERT INTO "stickers" VALUES('04a1b2447bc680','empty-5');
INSERT INTO "stickers" VALUES('04a1c70fc21280','empty-6');
INSERT INTO "stickers" VALUES('04a1b2c2948680','empty-7');
INSERT INTO "stickers" VALUES('04a1c727934980','empty-8');
INSERT INTO "stickers" VALUES('04a1b226b90780','signpost-1');
INSERT INTO "stickers" VALUES('045e3900564c80','signpost-2');
INSERT INTO "stickers" VALUES('045e39f1bfde80','signpost-3');
INSERT INTO "stickers" VALUES('045e39be377080','signpost-4');
INSERT INTO "stickers" VALUES('04a1c7d844a880','signpost-5');
INSERT INTO "stickers" VALUES('04a1b20b088780','signpost-6');
INSERT INTO "stickers" VALUES('04a1b225b76780','signpost-7');
INSERT INTO "stickers" VALUES('04a1b2f9046680','signpost-8');
INSERT INTO "stickers" VALUES('04a1c767819680','signpost-9');
INSERT INTO "stickers" VALUES('04a1c7c85c8c80','signpost-10');
INSERT INTO "stickers" VALUES('045e39506e2c80','lake-1');
INSERT INTO "stickers" VALUES('04a1c799390280','lake-2');
INSERT INTO "stickers" VALUES('04a1b22e822580','lake-3');
INSERT INTO "stickers" VALUES('045e39e5305880','lake-4');
INSERT INTO "stickers" VALUES('04a1c79d407f80','lake-5');
INSERT INTO "stickers" VALUES('04a1c75ed96d80','lake-6');
INSERT INTO "stickers" VALUES('04a1b2539b3f80','lake-7');
INSERT INTO "stickers" VALUES('045e390ce0c280','lake-8');
INSERT INTO "stickers" VALUES('045e3911e51a80','lake-9');
INSERT INTO "stickers" VALUES('045e39e8165780','lake-10');
INSERT INTO "stickers" VALUES('04a1b227399a80','lake-11');
INSERT INTO "stickers" VALUES('04a1b25a6dbe80','lake-12');
INSERT INTO "stickers" VALUES('045e3901d0ae80','lake-13');
INSERT INTO "stickers" VALUES('045e39552c1980','poppy-1');
INSERT INTO "stickers" VALUES('04a1b2e0fef480','poppy-2');
INSERT INTO "stickers" VALUES('04a1b20aa39e80','poppy-3');
INSERT INTO "stickers" VALUES('045e39615d5e80','poppy-4');
INSERT INTO "stickers" VALUES('04a1c71d5c3c80','poppy-5');
INSERT INTO "stickers" VALUES('04a1b27d887e80','poppy-6');
INSERT INTO "stickers" VALUES('045e3955f6db80','poppy-7');
INSERT INTO "stickers" VALUES('045e39a5e32680','poppy-8');
INSERT INTO "stickers" VALUES('04a1b2840f9a80','poppy-9');
INSERT INTO "stickers" VALUES('045e398f238680','poppy-10');
INSERT INTO "stickers" VALUES('04a1b2c5924080','meadow-1');
INSERT INTO "stickers" VALUES('045e39cba8cd80','meadow-2');
INSERT INTO "stickers" VALUES('04a1b28f62bb80','meadow-3');
INSERT INTO "stickers" VALUES('045e39475bcd80','meadow-4');
INSERT INTO "stickers" VALUES('04a1b2535e7080','meadow-5');
INSERT INTO "stickers" VALUES('04a1b26100df80','meadow-6');
INSERT INTO "stickers" VALUES('045e394e114c80','meadow-7');
INSERT INTO "stickers" VALUES('04a1b2ad523580','meadow-8');
INSERT INTO "stickers" VALUES('04a1b23db76180','meadow-9');
INSERT INTO "stickers" VALUES('045e3936649280','meadow-10');
INSERT INTO "stickers" VALUES('045e3958c5a880','joker-1');
INSERT INTO "stickers" VALUES('045e39c56da080','joker-2');
INSERT INTO "stickers" VALUES('045e39e5b0b080','joker-3');
INSERT INTO "stickers" VALUES('045e3952f91880','joker-4');
INSERT INTO "stickers" VALUES('045e3974587480','jump-1');
INSERT INTO "stickers" VALUES('045e3961894780','jump-2');
INSERT INTO "stickers" VALUES('04a1b22204a380','jump-3');
CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        version_ceiling INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "tables" VALUES('home',1000000);
CREATE INDEX games_by_table ON games (table_id, number);
CREATE INDEX moves_by_game ON moves (game_id, number);
COMMIT;

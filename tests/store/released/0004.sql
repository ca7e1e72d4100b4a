BEGIN TRANSACTION;
CREATE TABLE accounts (
	player_id TEXT NOT NULL, 
	username TEXT NOT NULL, 
	username_key TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	recovery_hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "accounts" VALUES('40c2eea43862aa8a08e195c5f3e114c5','keeper','keeper','$argon2id$v=19$m=32768,t=3,p=1$PW4CZMKScRaFK6YZddDUJw$KmOnUZJ0B0ikai+InVwj4nD5rgvNKDq6hJt+Sg2ztQs','6ffb7e8740520d79e8dde9c3e3fdfc6ca57d8721adcd0fc679e6c4cc20a103ee',1798563902451);
CREATE TABLE activity (
	day INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	returning_players INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	races INTEGER NOT NULL, 
	counted_at BIGINT NOT NULL, 
	PRIMARY KEY (day)
);
CREATE TABLE acts (
	id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	admin_id TEXT, 
	kind TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	subject TEXT, 
	player_id TEXT, 
	name TEXT NOT NULL, 
	table_code TEXT, 
	line_id BIGINT, 
	until BIGINT, 
	taken TEXT, 
	told BOOLEAN NOT NULL, 
	undone_at BIGINT, 
	undone_by TEXT, 
	PRIMARY KEY (id)
);
CREATE TABLE admins (
	player_id TEXT NOT NULL, 
	PRIMARY KEY (player_id)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE backups (
	made_at BIGINT NOT NULL, 
	PRIMARY KEY (made_at)
);
CREATE TABLE chat (
	table_code TEXT NOT NULL, 
	id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	member TEXT, 
	text TEXT NOT NULL, message_key TEXT, message_values TEXT, 
	PRIMARY KEY (table_code, id)
);
INSERT INTO "chat" VALUES('8vgq-mb7t-5vsw',200,1798563904688,'joined','BoWwvB9r.289adf9d4c8a705b','','seated','{}');
INSERT INTO "chat" VALUES('8vgq-mb7t-5vsw',300,1798563904708,'joined','16ro4eoc','','seated','{}');
INSERT INTO "chat" VALUES('8vgq-mb7t-5vsw',600,1798563907729,'said','BoWwvB9r.289adf9d4c8a705b','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('8vgq-mb7t-5vsw',900,1798563907759,'said','16ro4eoc','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('8vgq-mb7t-5vsw',1100,1798563907774,'result',NULL,'','no_score','{"round":1}');
CREATE TABLE daily_challenges (
	day TEXT NOT NULL, 
	level TEXT NOT NULL, 
	PRIMARY KEY (day)
);
CREATE TABLE daily_deals (
	day TEXT NOT NULL, 
	game TEXT NOT NULL, 
	cards TEXT NOT NULL, marks TEXT, 
	PRIMARY KEY (day, game)
);
INSERT INTO "daily_deals" VALUES('2026-12-29','pyramid','4c 6h Ks 3c 8h Kh Kc Jd 9h Ac 2c Ts 6c Th 9s 7d Qc Td 3h 6d 9c 8c 4s 8s 5d Js 2s Qd 2h 8d 2d 4h 7c 3d 5c 9d 7s Jh Qh Ah Qs 4d 5s 3s Jc 7h Kd 6s As Ad Tc 5h','{"bots":{"casual":{"score":22,"moves":66},"steady":{"score":28,"moves":67},"expert":{"score":28,"moves":70}},"fewest_moves":53}');
CREATE TABLE deal_pool (
	cards TEXT NOT NULL, 
	game TEXT NOT NULL, 
	grade TEXT NOT NULL, 
	PRIMARY KEY (cards)
);
CREATE TABLE gatherings (
	game TEXT NOT NULL, 
	table_code TEXT NOT NULL, 
	closes_at BIGINT NOT NULL, 
	PRIMARY KEY (game)
);
CREATE TABLE level_results (
	player_id TEXT NOT NULL, 
	level TEXT NOT NULL, 
	stars SMALLINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	moves TEXT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, level)
);
INSERT INTO "level_results" VALUES('40c2eea43862aa8a08e195c5f3e114c5','1',3,0,'[["Kh","Kc","9h+4d","draw","draw","draw","draw","draw","draw","draw","draw","draw","6h+7d","8s+5c","Kd","draw","draw","draw","draw","5s+8d"]]',1798563907835);
CREATE TABLE log (
	table_code TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	actor TEXT, 
	command_id TEXT NOT NULL, 
	format SMALLINT NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (table_code, seq)
)
 WITHOUT ROWID

;
INSERT INTO "log" VALUES('2a203b6e4fe5c1c68b251eac',1,1798563903100,'solo','OHruX_uagw7F',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5c 8s 7d 2d 6h 9h 6d Ac Jh 2h 8c Ah 7c 8h 6s Qd 4s 7s Kd Jd As Ad 2s 4c Ts 3h Qc 9d 4h Qh 5h Ks 6c 3s Th 5d 5s Tc Td 9c 9s 3c Kh Kc 2c 3d Jc 8d Qs Js 4d 7h","deal_number":9,"ranked":false,"daily":null,"starts_at":1798563903100,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('2a203b6e4fe5c1c68b251eac',2,1798563903158,'solo','1fb58b0bbc5d',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('6abfae798bc40b3561b5fc92',1,1798563904643,'solo','Qf816UBEKhUX',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"4c 6h Ks 3c 8h Kh Kc Jd 9h Ac 2c Ts 6c Th 9s 7d Qc Td 3h 6d 9c 8c 4s 8s 5d Js 2s Qd 2h 8d 2d 4h 7c 3d 5c 9d 7s Jh Qh Ah Qs 4d 5s 3s Jc 7h Kd 6s As Ad Tc 5h","deal_number":null,"ranked":true,"daily":"2026-12-29","starts_at":1798563904643,"ends_at":1798592400000,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('6abfae798bc40b3561b5fc92',2,1798563904661,'solo','cec1c7309969',3,'[{"type":"moved","member":"solo","move":"draw","ms":18,"covered":false}]');
INSERT INTO "log" VALUES('6abfae798bc40b3561b5fc92',3,1798563904664,'solo','c9decf7e67f0',3,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":21}]');
INSERT INTO "log" VALUES('7d427c28d89cfc1acafeb76f',1,1798563907896,'solo','5BCIDlbeAzu_',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"cards":"Ks Qc 3d Js 5d Kd 6s 3s 2c Ac Kh 8c Ah 9d 6c 5c 6d Ts Qs 4d 4h 2s Qh 7s 9s 5s As 8h 8d 4c 5h 3c Tc Th 7c 3h 7h 2h Jh Td Jc Qd Kc 2d 8s 6h 9h Jd 9c 7d 4s Ad","deal_number":4,"ranked":false,"daily":null,"starts_at":1798563907896,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('7d427c28d89cfc1acafeb76f',2,1798563907953,'solo','8617fbb6773f',3,'[{"type":"moved","member":"solo","move":"7s+6h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('7d427c28d89cfc1acafeb76f',3,1798563907967,'solo','f8867a6b7e92',3,'[{"type":"moved","member":"solo","move":"2s+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('7d427c28d89cfc1acafeb76f',4,1798563907985,'solo','baecea73b287',3,'[{"type":"moved","member":"solo","move":"9h+4s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('7d427c28d89cfc1acafeb76f',5,1798563908001,'solo','86c5240f05f1',3,'[{"type":"undone","member":"solo","moves":1,"ms":0}]');
INSERT INTO "log" VALUES('8e2737b7f07c5329f954b83c',1,1798563902559,'solo','Y2hVEsikPmIW',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"4c 5h 3s Td Kd 3d Kc Ah 8s 2d 3c Jc 4d 5s 6h 6d 7d Ks 8h 9c 9h Tc Qd 4s Qh Qs 7h 7c Ts 7s 8d 2h Jh 9s 9d 5c 5d As 3h 2s Qc 2c 4h 6c Ac Th Js Ad 6s Kh 8c Jd","deal_number":8,"ranked":false,"daily":null,"starts_at":1798563902559,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('8e2737b7f07c5329f954b83c',2,1798563902602,'solo','3be077ddbf40',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('8e2737b7f07c5329f954b83c',3,1798563903121,NULL,'75-3cB1rK4Mn',3,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('8e2737b7f07c5329f954b83c',4,1798563903121,NULL,'q5Tj5kAWRigC',3,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('8vgq-mb7t-5vsw',1,1798563904675,NULL,'0yaxJ-0UxAjw',3,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any","rounds":0},"members":[],"host":null,"locked":false,"hosts_away":["BoWwvB9r.289adf9d4c8a705b"],"host_key":null,"chat_off":false}]');
INSERT INTO "log" VALUES('8vgq-mb7t-5vsw',2,1798563904688,'BoWwvB9r.289adf9d4c8a705b','be00bcff06e1',3,'[{"type":"placed","member":"BoWwvB9r.289adf9d4c8a705b","status":"seated","colour":0,"bot":null},{"type":"host_passed","member":"BoWwvB9r.289adf9d4c8a705b","hosts_away":[]}]');
INSERT INTO "log" VALUES('8vgq-mb7t-5vsw',3,1798563904708,'16ro4eoc','90b9675bcac0',3,'[{"type":"placed","member":"16ro4eoc","status":"seated","colour":1,"bot":null}]');
INSERT INTO "log" VALUES('8vgq-mb7t-5vsw',4,1798563904716,'BoWwvB9r.289adf9d4c8a705b','686da3e4fef5',3,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any","rounds":0},"members":[{"id":"BoWwvB9r.289adf9d4c8a705b","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0},{"id":"16ro4eoc","status":"seated","colour":1,"bot":null,"wins":0,"points":0,"ms":0}],"host":"BoWwvB9r.289adf9d4c8a705b","locked":false,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"race","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Kh 8d 4d Ad Td Js Qd 3c Kc 3d Ts 2d 7s Jh 5s 6h Kd Qh 9c 6d Qs 5c 9d 3h 3s 4c 7h 9h 2c 5h 9s 2s Th 8h 6c 2h Ac 6s Qc 4s As Jc Jd Ah 8s 7d 4h 8c 7c Tc Ks 5d","deal_number":null,"ranked":true,"daily":null,"starts_at":1798563907716,"ends_at":1798564207716,"players":["BoWwvB9r.289adf9d4c8a705b","16ro4eoc"]}]');
INSERT INTO "log" VALUES('8vgq-mb7t-5vsw',5,1798563907717,NULL,'BVs9u539QrBI',3,'[{"type":"play_began"}]');
INSERT INTO "log" VALUES('8vgq-mb7t-5vsw',6,1798563907729,'BoWwvB9r.289adf9d4c8a705b','ec814bab895e',3,'[{"type":"said","member":"BoWwvB9r.289adf9d4c8a705b"}]');
INSERT INTO "log" VALUES('8vgq-mb7t-5vsw',7,1798563907744,'BoWwvB9r.289adf9d4c8a705b','843b2166e0f3',3,'[{"type":"moved","member":"BoWwvB9r.289adf9d4c8a705b","move":"draw","ms":28,"covered":false}]');
INSERT INTO "log" VALUES('8vgq-mb7t-5vsw',8,1798563907754,'BoWwvB9r.289adf9d4c8a705b','3ff252315ee0',3,'[{"type":"board_ended","member":"BoWwvB9r.289adf9d4c8a705b","state":"gave_up","ms":38}]');
INSERT INTO "log" VALUES('8vgq-mb7t-5vsw',9,1798563907759,'16ro4eoc','0cf1f34f557d',3,'[{"type":"said","member":"16ro4eoc"}]');
INSERT INTO "log" VALUES('8vgq-mb7t-5vsw',10,1798563907772,'16ro4eoc','df9332b93576',3,'[{"type":"moved","member":"16ro4eoc","move":"draw","ms":56,"covered":false}]');
INSERT INTO "log" VALUES('8vgq-mb7t-5vsw',11,1798563907774,'16ro4eoc','bb25ea2f9f7e',3,'[{"type":"board_ended","member":"16ro4eoc","state":"gave_up","ms":58},{"type":"round_ended","winners":[]}]');
INSERT INTO "log" VALUES('c1e95cf29ddd0e0e177d6805',1,1798563902504,'solo','fmzyywjXUPS1',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"3d 8s 4s 9d 5d 8h 6h 2c 2s 2d Qh Td Ah Qs 9h Tc 7s Qc Ts Kc 6c Ks Kd 5h 9c Qd Jh 5c Jc Ad 7h As 4h 8c Jd 8d 9s 7c Th 3h Kh 4c 3s 2h 4d 3c 6d 7d Js Ac 6s 5s","deal_number":7,"ranked":false,"daily":null,"starts_at":1798563902504,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('c1e95cf29ddd0e0e177d6805',2,1798563902538,'solo','6f2f5bc22a13',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c1e95cf29ddd0e0e177d6805',3,1798563902544,'solo','9d9842f5d1f9',3,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":0}]');
INSERT INTO "log" VALUES('c1e95cf29ddd0e0e177d6805',4,1798563902569,NULL,'khiqsYZuzXX9',3,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('c1e95cf29ddd0e0e177d6805',5,1798563902569,NULL,'zzgXDiqAHj-u',3,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',1,1798563901888,'solo','vxuqCIQOseMB',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5h 8h 8d 5c 4s Qc Ad Kh Ks Ah 2c 4h 9c 4d 7d 4c 9h Ac 5d 8c Jd Tc 6h 3d Qd As Jh 3h Ts Qs 6s Jc 3c 2h 9s 3s 7s Qh Kc 9d Th 5s 7h 8s Td 2s 6d Js Kd 7c 6c 2d","deal_number":137,"ranked":false,"daily":null,"starts_at":1798563901888,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',2,1798563901932,'solo','7513cd4a3ac2',3,'[{"type":"moved","member":"solo","move":"Tc+3d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',3,1798563901938,'solo','ca120525b622',3,'[{"type":"moved","member":"solo","move":"3h+Ts","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',4,1798563901943,'solo','f48bc0237db8',3,'[{"type":"moved","member":"solo","move":"Qd+As","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',5,1798563901947,'solo','f2342d481fff',3,'[{"type":"moved","member":"solo","move":"Jh+2h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',6,1798563901951,'solo','79ef6b6a65c0',3,'[{"type":"moved","member":"solo","move":"Ac+Qs","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',7,1798563901955,'solo','b31544cff49a',3,'[{"type":"moved","member":"solo","move":"5d+8c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',8,1798563901960,'solo','14ab84917e8b',3,'[{"type":"moved","member":"solo","move":"4d+9s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',9,1798563901964,'solo','ee802bdf433c',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',10,1798563901968,'solo','cc35f48102eb',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',11,1798563901974,'solo','b0cd28756e80',3,'[{"type":"moved","member":"solo","move":"6h+7s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',12,1798563901984,'solo','aaa8aede983e',3,'[{"type":"moved","member":"solo","move":"4c+9h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',13,1798563901989,'solo','cac9a043e54e',3,'[{"type":"moved","member":"solo","move":"2c+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',14,1798563902001,'solo','14224fcba481',3,'[{"type":"moved","member":"solo","move":"4h+9c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',15,1798563902011,'solo','69f2f792192e',3,'[{"type":"moved","member":"solo","move":"Ks","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',16,1798563902020,'solo','55bb1c791d94',3,'[{"type":"moved","member":"solo","move":"Kh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',17,1798563902024,'solo','ea8f75b037db',3,'[{"type":"moved","member":"solo","move":"7d+6s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',18,1798563902036,'solo','10961d08bfc3',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',19,1798563902041,'solo','ca01c5a17448',3,'[{"type":"moved","member":"solo","move":"Ah+Qh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',20,1798563902044,'solo','a9dfa9d3ba67',3,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',21,1798563902051,'solo','9caa112e20d9',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',22,1798563902054,'solo','4d88c1659996',3,'[{"type":"moved","member":"solo","move":"Kc","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',23,1798563902061,'solo','8f0080c35af9',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',24,1798563902067,'solo','739d57acbbbe',3,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',25,1798563902069,'solo','2113cae416ed',3,'[{"type":"moved","member":"solo","move":"8d+5c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',26,1798563902081,'solo','0dcd794026e7',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',27,1798563902087,'solo','de1fa9f0f6f2',3,'[{"type":"moved","member":"solo","move":"3c+Th","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',28,1798563902095,'solo','3badd6950e77',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',29,1798563902099,'solo','58ab699ada6f',3,'[{"type":"moved","member":"solo","move":"8h+5s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',30,1798563902103,'solo','5b94a6a9fc7b',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',31,1798563902106,'solo','ae0012435bd9',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c84396cb14a7aa3210a0be5f',32,1798563902111,'solo','e65ffe173045',3,'[{"type":"moved","member":"solo","move":"5h+8s","ms":0,"covered":false}]');
CREATE TABLE members (
	table_code TEXT NOT NULL, 
	member TEXT NOT NULL, 
	player_id TEXT, 
	name TEXT NOT NULL, 
	shelf TEXT, 
	current BOOLEAN NOT NULL, 
	joined_seq INTEGER NOT NULL, 
	active_at BIGINT NOT NULL, recording TEXT, 
	PRIMARY KEY (table_code, member)
)
 WITHOUT ROWID

;
INSERT INTO "members" VALUES('2a203b6e4fe5c1c68b251eac','solo','40c2eea43862aa8a08e195c5f3e114c5','','pyramid',1,1,1798563903100,NULL);
INSERT INTO "members" VALUES('6abfae798bc40b3561b5fc92','solo','40c2eea43862aa8a08e195c5f3e114c5','','pyramid/2026-12-29',1,1,1798563904643,NULL);
INSERT INTO "members" VALUES('7d427c28d89cfc1acafeb76f','solo','40c2eea43862aa8a08e195c5f3e114c5','','giza',1,1,1798563907896,NULL);
INSERT INTO "members" VALUES('8e2737b7f07c5329f954b83c','solo','40c2eea43862aa8a08e195c5f3e114c5','','pyramid',0,1,1798563902559,NULL);
INSERT INTO "members" VALUES('8vgq-mb7t-5vsw','16ro4eoc','guest-6c811226e24e5ce98a98077224e172ab','Zoë',NULL,0,3,1798563904708,NULL);
INSERT INTO "members" VALUES('8vgq-mb7t-5vsw','BoWwvB9r.289adf9d4c8a705b','40c2eea43862aa8a08e195c5f3e114c5','Keeper',NULL,0,2,1798563904688,NULL);
INSERT INTO "members" VALUES('c1e95cf29ddd0e0e177d6805','solo','40c2eea43862aa8a08e195c5f3e114c5','','pyramid',0,1,1798563902504,NULL);
INSERT INTO "members" VALUES('c84396cb14a7aa3210a0be5f','solo','40c2eea43862aa8a08e195c5f3e114c5','','pharaoh',1,1,1798563901888,NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	preferences TEXT NOT NULL, 
	active_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('40c2eea43862aa8a08e195c5f3e114c5','{"theme":"day","nickname":"Keeper"}',1798563907896);
INSERT INTO "players" VALUES('guest-6c811226e24e5ce98a98077224e172ab','{"nickname":"Zoë"}',1798563904708);
CREATE TABLE rating_changes (
	player_id TEXT NOT NULL, 
	table_code TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	race INTEGER NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	change INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, table_code, round)
);
CREATE TABLE ratings (
	player_id TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	races INTEGER NOT NULL, 
	listed BOOLEAN NOT NULL, 
	PRIMARY KEY (player_id)
);
CREATE TABLE recordings (
	code TEXT NOT NULL, 
	player_id TEXT, 
	is_link BOOLEAN NOT NULL, 
	rules TEXT NOT NULL, 
	cards TEXT NOT NULL, 
	deal_key TEXT NOT NULL, 
	script TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	score SMALLINT NOT NULL, 
	score_ms BIGINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
CREATE TABLE report_lines (
	report_id TEXT NOT NULL, 
	line_id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	player_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (report_id, line_id)
);
CREATE TABLE reports (
	id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	reporter_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	place TEXT NOT NULL, 
	table_code TEXT, 
	line_id BIGINT, 
	name TEXT NOT NULL, 
	note TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE "results" (
	table_code TEXT NOT NULL, 
	member TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	first_seq INTEGER NOT NULL, 
	mode TEXT NOT NULL, 
	game TEXT NOT NULL, 
	house TEXT NOT NULL, 
	deal_number INTEGER, 
	deal_key TEXT NOT NULL, 
	daily TEXT, 
	ranked BOOLEAN NOT NULL, 
	outcome TEXT NOT NULL, 
	score SMALLINT NOT NULL, 
	goal SMALLINT NOT NULL, 
	moves INTEGER NOT NULL, 
	ms BIGINT NOT NULL, 
	score_ms BIGINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	place SMALLINT NOT NULL, 
	players SMALLINT NOT NULL, 
	started_at BIGINT NOT NULL, 
	ended_at BIGINT NOT NULL, accuracy SMALLINT, 
	PRIMARY KEY (table_code, member, round)
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES('6abfae798bc40b3561b5fc92','solo',1,1,'solo','pyramid','',NULL,'f18c2c0dd6762d70c3d54c52','2026-12-29',1,'gave_up',0,28,1,21,0,0,1,1,1798563904643,1798563904664,NULL);
INSERT INTO "results" VALUES('8e2737b7f07c5329f954b83c','solo',1,1,'solo','pyramid','',8,'f25c6e46d514f7d808fccf77',NULL,0,'left',0,28,1,0,0,0,1,1,1798563902559,1798563903121,NULL);
INSERT INTO "results" VALUES('8vgq-mb7t-5vsw','16ro4eoc',1,4,'race','pyramid','',NULL,'6bc0cfbb4502ec4f0872d64c',NULL,1,'gave_up',0,28,1,58,0,0,0,2,1798563907716,1798563907774,NULL);
INSERT INTO "results" VALUES('8vgq-mb7t-5vsw','BoWwvB9r.289adf9d4c8a705b',1,4,'race','pyramid','',NULL,'6bc0cfbb4502ec4f0872d64c',NULL,1,'gave_up',0,28,1,38,0,0,0,2,1798563907716,1798563907774,NULL);
INSERT INTO "results" VALUES('c1e95cf29ddd0e0e177d6805','solo',1,1,'solo','pyramid','passes=2',7,'5358e64c0d37c86bb9b465ed',NULL,0,'gave_up',0,28,1,0,0,0,1,1,1798563902504,1798563902544,NULL);
INSERT INTO "results" VALUES('c84396cb14a7aa3210a0be5f','solo',1,1,'solo','pharaoh','',137,'9d44337567382012000d211a',NULL,0,'won',28,28,31,0,0,0,1,1,1798563901888,1798563902111,NULL);
CREATE TABLE runs (
	player_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	game TEXT NOT NULL, 
	house TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	boards SMALLINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	deals TEXT NOT NULL, 
	moves TEXT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, "key")
);
INSERT INTO "runs" VALUES('40c2eea43862aa8a08e195c5f3e114c5','22c0abfd6217ce2c8936724c','pyramid','{}',1275,1,0,'[2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"]]',1798563907865);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "sessions" VALUES('cb5766a1e3ccba00b81669fd18d58df87d92c31d949dd0d2e7095e538d1955b9','40c2eea43862aa8a08e195c5f3e114c5',1798563902451);
INSERT INTO "sessions" VALUES('2aca8f3757d8e99060b8eb2dcefa1385c453647bd30c8c7acdb74e26a6e17300','40c2eea43862aa8a08e195c5f3e114c5',1798563903014);
CREATE TABLE tables (
	code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	snapshot_seq INTEGER NOT NULL, 
	due_at BIGINT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('c84396cb14a7aa3210a0be5f','solo',1,NULL,1798563901888);
INSERT INTO "tables" VALUES('c1e95cf29ddd0e0e177d6805','solo',1,NULL,1798563902504);
INSERT INTO "tables" VALUES('8e2737b7f07c5329f954b83c','solo',1,NULL,1798563902559);
INSERT INTO "tables" VALUES('2a203b6e4fe5c1c68b251eac','solo',1,NULL,1798563903100);
INSERT INTO "tables" VALUES('6abfae798bc40b3561b5fc92','solo',1,NULL,1798563904643);
INSERT INTO "tables" VALUES('8vgq-mb7t-5vsw','friends',4,NULL,1798563904675);
INSERT INTO "tables" VALUES('7d427c28d89cfc1acafeb76f','solo',1,NULL,1798563907896);
CREATE UNIQUE INDEX ix_accounts_username_key ON accounts (username_key);
CREATE INDEX ix_chat_at ON chat (at);
CREATE INDEX ix_deal_pool_choice ON deal_pool (game, grade);
CREATE INDEX ix_members_shelf ON members (shelf, player_id);
CREATE INDEX ix_players_active_at ON players (active_at);
CREATE INDEX ix_sessions_player_id ON sessions (player_id);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_members_player ON members (player_id, current, active_at);
CREATE INDEX ix_results_daily ON results (daily, game, ranked, score, score_ms, moves);
CREATE INDEX ix_tables_shared ON tables (code, created_at, kind) WHERE kind <> 'solo';
CREATE INDEX ix_members_recording ON members (recording) WHERE recording IS NOT NULL;
CREATE INDEX ix_ratings_listed ON ratings (listed, mu);
CREATE INDEX ix_recordings_created_at ON recordings (created_at);
CREATE INDEX ix_recordings_player_id ON recordings (player_id);
CREATE INDEX ix_results_ended ON results (ended_at);
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
CREATE INDEX ix_reports_subject ON reports (subject);
CREATE INDEX ix_reports_at ON reports (at);
CREATE INDEX ix_reports_player_id ON reports (player_id);
CREATE INDEX ix_report_lines_player_id ON report_lines (player_id);
CREATE INDEX ix_acts_until ON acts (until);
CREATE INDEX ix_acts_subject ON acts (subject);
CREATE INDEX ix_acts_at ON acts (at);
CREATE INDEX ix_acts_player_id ON acts (player_id);
CREATE INDEX ix_acts_table_code ON acts (table_code);
COMMIT;

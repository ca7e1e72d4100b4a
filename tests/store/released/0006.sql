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
INSERT INTO "accounts" VALUES('e86c299f2e9d1ac3bf9a13d79e49bd5a','keeper','keeper','$argon2id$v=19$m=32768,t=3,p=1$+37eT9GBcIYDIHoMcylyHA$W1MOm41Z5U0OZIGHlYiV5+sRl/9MXJaAoAaDLQrx16A','5129c4bb64e4dad61de18a9f6e15eff1db4cc754ddc52d98554ec91e01e5b472',1798725330595);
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
INSERT INTO "alembic_version" VALUES('0006');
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
INSERT INTO "chat" VALUES('snmp-2jd9-q32n',200,1798725334713,'joined','Bg-Cm6oT.0c6d2da936911dee','','seated','{}');
INSERT INTO "chat" VALUES('snmp-2jd9-q32n',300,1798725334747,'joined','cNoewjv5','','seated','{}');
INSERT INTO "chat" VALUES('snmp-2jd9-q32n',600,1798725337769,'said','Bg-Cm6oT.0c6d2da936911dee','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('snmp-2jd9-q32n',900,1798725337780,'said','cNoewjv5','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('snmp-2jd9-q32n',1100,1798725337784,'result',NULL,'','no_score','{"round":1}');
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
INSERT INTO "daily_deals" VALUES('2026-12-31','pyramid','6s Qh Th 2h 2c Qs 3c Qc 8h Ad 3s Ts 8s 2s Js 2d 8d 9h Jh Tc 6h Kh Td 3d 6c 8c 3h 9d 9c 5h 6d 7d 4s As 4c Qd 5s Jd Ks 7s 4d Jc 9s 7h Ah Kd 7c 4h Ac Kc 5c 5d','{"bots":{"casual":{"score":26,"moves":65},"steady":{"score":28,"moves":59},"expert":{"score":28,"moves":59}},"fewest_moves":57}');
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
INSERT INTO "level_results" VALUES('e86c299f2e9d1ac3bf9a13d79e49bd5a','1',3,0,'[["Kh","Kc","9h+4d","draw","draw","draw","draw","draw","draw","draw","draw","draw","6h+7d","8s+5c","Kd","draw","draw","draw","draw","5s+8d"]]',1798725337829);
INSERT INTO "level_results" VALUES('e86c299f2e9d1ac3bf9a13d79e49bd5a','2',2,1,'[["4h+9s","7d+6h","8c+5d","draw","9c+4c","draw","draw","draw","Kd","draw","draw","draw","draw","draw","draw","draw","9d+4s","8d+5c","draw","draw","9h+4d","Js+2s","Ah+Qd","7s+6c","Jd+2h","As+Qc","3c+Td","6s+7h","Ts+3d","draw","draw","draw","draw","draw","draw","Ks","draw","draw","draw","2d+Jc"]]',1798725336848);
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
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',1,1798725296848,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Kh Jh 8h 5h Ts 7c 2d Jd 3c 6s As 7s Js 8d 2h Ah Qd 9h 9d 9c 8c 5c 2s 4h 5d 7d 9s 6h 4c 2c 6d Kd Qs Tc 3d 7h Td Qc 4s 6c 4d 3h 3s Ac Qh 8s Ks Ad Th Jc 5s Kc","deal_number":1819850096,"ranked":false,"daily":null,"starts_at":1798725296848,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":2,"deals":[1819850096],"allowance":1,"goal":{"kind":"rank","need":3,"rank":"J"},"par":44},"first_deal":1819850096,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',2,1798725296848,'solo','ad5ff628d77e',4,'[{"type":"solution_seen","member":"solo"}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',3,1798725297848,'solo','a2e6d7dc7fcb',4,'[{"type":"moved","member":"solo","move":"4h+9s","ms":1000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',4,1798725298848,'solo','fd63d131353d',4,'[{"type":"moved","member":"solo","move":"7d+6h","ms":2000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',5,1798725299848,'solo','4b2923e54a0b',4,'[{"type":"moved","member":"solo","move":"8c+5d","ms":3000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',6,1798725300848,'solo','0250ade735cb',4,'[{"type":"moved","member":"solo","move":"draw","ms":4000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',7,1798725301848,'solo','c26f597b15fd',4,'[{"type":"moved","member":"solo","move":"9c+4c","ms":5000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',8,1798725302848,'solo','991198829eaf',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',9,1798725303848,'solo','5254e16d0abe',4,'[{"type":"moved","member":"solo","move":"draw","ms":7000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',10,1798725304848,'solo','a5bb6e50115c',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',11,1798725305848,'solo','1be2439229ca',4,'[{"type":"moved","member":"solo","move":"Kd","ms":9000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',12,1798725306848,'solo','a041177d0378',4,'[{"type":"moved","member":"solo","move":"draw","ms":10000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',13,1798725307848,'solo','7d22ab1c3a8e',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',14,1798725308848,'solo','ae91844cbb70',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',15,1798725309848,'solo','afba8620d8d2',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',16,1798725310848,'solo','cd310f67bd7e',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',17,1798725311848,'solo','bf3c197fccd0',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',18,1798725312848,'solo','8a6115d3f137',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',19,1798725313848,'solo','8361196d7abf',4,'[{"type":"moved","member":"solo","move":"9d+4s","ms":17000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',20,1798725314848,'solo','78df83e3169b',4,'[{"type":"moved","member":"solo","move":"8d+5c","ms":18000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',21,1798725315848,'solo','71480320e6f2',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',22,1798725316848,'solo','be52451fd617',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',23,1798725317848,'solo','d894f93e834e',4,'[{"type":"moved","member":"solo","move":"9h+4d","ms":21000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',24,1798725318848,'solo','c3970ac6e191',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":22000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',25,1798725319848,'solo','44d9dfe42e4d',4,'[{"type":"moved","member":"solo","move":"Ah+Qd","ms":23000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',26,1798725320848,'solo','d38139b89c23',4,'[{"type":"moved","member":"solo","move":"7s+6c","ms":24000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',27,1798725321848,'solo','5286c1957767',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":25000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',28,1798725322848,'solo','d6f4d1db24d5',4,'[{"type":"moved","member":"solo","move":"As+Qc","ms":26000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',29,1798725323848,'solo','98b98cd9c155',4,'[{"type":"moved","member":"solo","move":"3c+Td","ms":27000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',30,1798725324848,'solo','fd5ab1a39a32',4,'[{"type":"moved","member":"solo","move":"6s+7h","ms":28000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',31,1798725325848,'solo','64e08d8de10e',4,'[{"type":"moved","member":"solo","move":"Ts+3d","ms":29000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',32,1798725326848,'solo','4a70446bf40d',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',33,1798725327848,'solo','11e5c13d2efe',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',34,1798725328848,'solo','3d1ff7c3d008',4,'[{"type":"moved","member":"solo","move":"draw","ms":32000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',35,1798725329848,'solo','1a92ae026381',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',36,1798725330848,'solo','ab82ea3fd61c',4,'[{"type":"moved","member":"solo","move":"draw","ms":34000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',37,1798725331848,'solo','a80ba70d8a5a',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',38,1798725332848,'solo','59a7c2893065',4,'[{"type":"moved","member":"solo","move":"Ks","ms":36000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',39,1798725333848,'solo','ca79f916074c',4,'[{"type":"moved","member":"solo","move":"draw","ms":37000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',40,1798725334848,'solo','8d068d1edf71',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',41,1798725335848,'solo','4f0c69a1521e',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false}]');
INSERT INTO "log" VALUES('02f30db30153336c75cce06a',42,1798725336848,'solo','33e72d42f47d',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":40000,"covered":false}]');
INSERT INTO "log" VALUES('84ce6fe891cd3e61b5f71818',1,1798725334630,'solo','KR2EI8f4-et5',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"6s Qh Th 2h 2c Qs 3c Qc 8h Ad 3s Ts 8s 2s Js 2d 8d 9h Jh Tc 6h Kh Td 3d 6c 8c 3h 9d 9c 5h 6d 7d 4s As 4c Qd 5s Jd Ks 7s 4d Jc 9s 7h Ah Kd 7c 4h Ac Kc 5c 5d","deal_number":null,"ranked":true,"daily":"2026-12-31","starts_at":1798725334630,"ends_at":1798765200000,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('84ce6fe891cd3e61b5f71818',2,1798725334655,'solo','f31717cfebe4',4,'[{"type":"moved","member":"solo","move":"draw","ms":25,"covered":false}]');
INSERT INTO "log" VALUES('84ce6fe891cd3e61b5f71818',3,1798725334660,'solo','2b235d59f108',4,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":30}]');
INSERT INTO "log" VALUES('86b212f3ee753c3a8343d6d0',1,1798725331029,'solo','bC3p1UlM67uF',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5c 8s 7d 2d 6h 9h 6d Ac Jh 2h 8c Ah 7c 8h 6s Qd 4s 7s Kd Jd As Ad 2s 4c Ts 3h Qc 9d 4h Qh 5h Ks 6c 3s Th 5d 5s Tc Td 9c 9s 3c Kh Kc 2c 3d Jc 8d Qs Js 4d 7h","deal_number":9,"ranked":false,"daily":null,"starts_at":1798725331029,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('86b212f3ee753c3a8343d6d0',2,1798725331084,'solo','844fe81737cb',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',1,1798725330156,'solo','8Eiv1CmJ7DYA',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5h 8h 8d 5c 4s Qc Ad Kh Ks Ah 2c 4h 9c 4d 7d 4c 9h Ac 5d 8c Jd Tc 6h 3d Qd As Jh 3h Ts Qs 6s Jc 3c 2h 9s 3s 7s Qh Kc 9d Th 5s 7h 8s Td 2s 6d Js Kd 7c 6c 2d","deal_number":137,"ranked":false,"daily":null,"starts_at":1798725330156,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',2,1798725330199,'solo','86b1b72cb7ab',4,'[{"type":"moved","member":"solo","move":"Tc+3d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',3,1798725330204,'solo','64a7e15b900d',4,'[{"type":"moved","member":"solo","move":"3h+Ts","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',4,1798725330214,'solo','8481d4879f10',4,'[{"type":"moved","member":"solo","move":"Qd+As","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',5,1798725330220,'solo','77bf7e86333b',4,'[{"type":"moved","member":"solo","move":"Jh+2h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',6,1798725330227,'solo','66bdb63c5614',4,'[{"type":"moved","member":"solo","move":"Ac+Qs","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',7,1798725330231,'solo','451d4b79ed46',4,'[{"type":"moved","member":"solo","move":"5d+8c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',8,1798725330236,'solo','7386dd235b15',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',9,1798725330241,'solo','8b4c7d9e4d44',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',10,1798725330244,'solo','bffc7622ed76',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',11,1798725330248,'solo','1bccf0e8d451',4,'[{"type":"moved","member":"solo","move":"6h+7s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',12,1798725330251,'solo','905e5f52147d',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',13,1798725330255,'solo','3b8bf9638b2c',4,'[{"type":"moved","member":"solo","move":"2c+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',14,1798725330258,'solo','f36453a9f094',4,'[{"type":"moved","member":"solo","move":"4h+9c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',15,1798725330261,'solo','b4c8c6c54eab',4,'[{"type":"moved","member":"solo","move":"Ks","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',16,1798725330267,'solo','405feaab2f5c',4,'[{"type":"moved","member":"solo","move":"Kh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',17,1798725330270,'solo','53e29f50bba4',4,'[{"type":"moved","member":"solo","move":"7d+6s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',18,1798725330278,'solo','4b57bc5afc38',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',19,1798725330283,'solo','479a3675e6c3',4,'[{"type":"moved","member":"solo","move":"Ah+Qh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',20,1798725330285,'solo','c9fc5b124563',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',21,1798725330289,'solo','6c78a2292662',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',22,1798725330292,'solo','92f4924112bc',4,'[{"type":"moved","member":"solo","move":"Kc","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',23,1798725330295,'solo','7096bab7504b',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',24,1798725330304,'solo','4b5400f614c9',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',25,1798725330307,'solo','01157a059cdc',4,'[{"type":"moved","member":"solo","move":"8d+5c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',26,1798725330311,'solo','ae151d38c520',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',27,1798725330314,'solo','fb400b437a87',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',28,1798725330317,'solo','e3f9d2b72a88',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',29,1798725330321,'solo','c6b26d2965dd',4,'[{"type":"moved","member":"solo","move":"8h+5s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',30,1798725330323,'solo','c67a46306eff',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',31,1798725330327,'solo','6fbb215ac6b2',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a6f70c91c1c1ce8d69859cbb',32,1798725330330,'solo','df8a9b5e460f',4,'[{"type":"moved","member":"solo","move":"5h+8s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a82b8c402d4c370dc4d0ad2d',1,1798725337916,'solo','gkuFa8HX5xcA',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"cards":"Ks Qc 3d Js 5d Kd 6s 3s 2c Ac Kh 8c Ah 9d 6c 5c 6d Ts Qs 4d 4h 2s Qh 7s 9s 5s As 8h 8d 4c 5h 3c Tc Th 7c 3h 7h 2h Jh Td Jc Qd Kc 2d 8s 6h 9h Jd 9c 7d 4s Ad","deal_number":4,"ranked":false,"daily":null,"starts_at":1798725337916,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('a82b8c402d4c370dc4d0ad2d',2,1798725337932,'solo','290ede02efb1',4,'[{"type":"moved","member":"solo","move":"7s+6h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a82b8c402d4c370dc4d0ad2d',3,1798725337935,'solo','e05b2bba04c1',4,'[{"type":"moved","member":"solo","move":"2s+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a82b8c402d4c370dc4d0ad2d',4,1798725337938,'solo','ee8af5fefb20',4,'[{"type":"moved","member":"solo","move":"9h+4s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a82b8c402d4c370dc4d0ad2d',5,1798725337942,'solo','0f34ffc547c7',4,'[{"type":"undone","member":"solo","moves":1,"ms":0}]');
INSERT INTO "log" VALUES('a95f82dfef6c9883961ef67d',1,1798725330645,'solo','RoqRrfqI2MVa',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"3d 8s 4s 9d 5d 8h 6h 2c 2s 2d Qh Td Ah Qs 9h Tc 7s Qc Ts Kc 6c Ks Kd 5h 9c Qd Jh 5c Jc Ad 7h As 4h 8c Jd 8d 9s 7c Th 3h Kh 4c 3s 2h 4d 3c 6d 7d Js Ac 6s 5s","deal_number":7,"ranked":false,"daily":null,"starts_at":1798725330645,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('a95f82dfef6c9883961ef67d',2,1798725330670,'solo','c9a04d76b0e2',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('a95f82dfef6c9883961ef67d',3,1798725330676,'solo','e1ddcb58338b',4,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":0}]');
INSERT INTO "log" VALUES('a95f82dfef6c9883961ef67d',4,1798725330691,NULL,'7w6W02ZP1Vvb',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('a95f82dfef6c9883961ef67d',5,1798725330703,NULL,'TRj6QXfPIpVZ',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',1,1798725269848,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798725269848,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',2,1798725269848,'solo','f930e1bab050',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',3,1798725270848,'solo','044c0c5531f3',4,'[{"type":"moved","member":"solo","move":"Ks","ms":1000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',4,1798725271848,'solo','6b06badc1ff8',4,'[{"type":"moved","member":"solo","move":"draw","ms":2000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',5,1798725272848,'solo','4ced24b5ae8e',4,'[{"type":"moved","member":"solo","move":"6c+7s","ms":3000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',6,1798725273848,'solo','c6d91e0423d4',4,'[{"type":"moved","member":"solo","move":"7c+6s","ms":4000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',7,1798725274848,'solo','f67367e10558',4,'[{"type":"moved","member":"solo","move":"8s+5d","ms":5000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',8,1798725275848,'solo','cf8e463930c1',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',9,1798725276848,'solo','801d29a02e3d',4,'[{"type":"moved","member":"solo","move":"9c+4h","ms":7000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',10,1798725277848,'solo','796655752121',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',11,1798725278848,'solo','345feb2b3433',4,'[{"type":"moved","member":"solo","move":"Qh+Ac","ms":9000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',12,1798725279848,'solo','dcbbb15cec1e',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":10000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',13,1798725280848,'solo','fb51f70a7118',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',14,1798725281848,'solo','5b4ee510fe24',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',15,1798725282848,'solo','0ffcf6e8fc61',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',16,1798725283848,'solo','59520af9230e',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',17,1798725284848,'solo','1de06bcabd5c',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',18,1798725285848,'solo','2e81bb533377',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',19,1798725286848,'solo','920515aa6c69',4,'[{"type":"moved","member":"solo","move":"Td+3s","ms":17000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',20,1798725287848,'solo','0f78d509e55e',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":18000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',21,1798725288848,'solo','0aa2a6e02271',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',22,1798725289848,'solo','6c393fc9e315',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',23,1798725290848,'solo','a4063a60b5a6',4,'[{"type":"moved","member":"solo","move":"draw","ms":21000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',24,1798725291848,'solo','aa560c181893',4,'[{"type":"moved","member":"solo","move":"draw","ms":22000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',25,1798725292848,'solo','ae1e8aad0284',4,'[{"type":"moved","member":"solo","move":"draw","ms":23000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',26,1798725293848,'solo','8ed7023ef177',4,'[{"type":"moved","member":"solo","move":"draw","ms":24000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',27,1798725294848,'solo','ad68309e3d6e',4,'[{"type":"moved","member":"solo","move":"6h+7h","ms":25000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',28,1798725295848,'solo','566f08d5a11d',4,'[{"type":"moved","member":"solo","move":"Kd","ms":26000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',29,1798725296848,'solo','d30bb659f6e4',4,'[{"type":"moved","member":"solo","move":"draw","ms":27000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',30,1798725297848,'solo','a79b2db6a15c',4,'[{"type":"moved","member":"solo","move":"draw","ms":28000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',31,1798725298848,'solo','73b748bf8fed',4,'[{"type":"moved","member":"solo","move":"8c+5h","ms":29000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',32,1798725299848,'solo','2ffe347ba35e',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',33,1798725300848,'solo','5045c85436d3',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',34,1798725301848,'solo','4de41c2a33a9',4,'[{"type":"moved","member":"solo","move":"Kh","ms":32000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',35,1798725302848,'solo','550032a001d2',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',36,1798725303848,'solo','7171b9a77f77',4,'[{"type":"moved","member":"solo","move":"6d+7d","ms":34000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',37,1798725304848,'solo','214009488d40',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',38,1798725305848,'solo','deb46eece4fb',4,'[{"type":"moved","member":"solo","move":"Qs+As","ms":36000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',39,1798725306848,'solo','e9fe1b326ad9',4,'[{"type":"moved","member":"solo","move":"5c+8d","ms":37000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',40,1798725307848,'solo','47c94a8bb129',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',41,1798725308848,'solo','84b8bfa3481d',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',42,1798725309848,'solo','45500f1c6ea7',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":40000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',43,1798725310848,'solo','cced61e96914',4,'[{"type":"moved","member":"solo","move":"draw","ms":41000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',44,1798725311848,'solo','c85cc390ea4f',4,'[{"type":"moved","member":"solo","move":"redeal","ms":42000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',45,1798725312848,'solo','92bc45b00445',4,'[{"type":"moved","member":"solo","move":"draw","ms":43000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',46,1798725313848,'solo','a5a0ba61e214',4,'[{"type":"moved","member":"solo","move":"draw","ms":44000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',47,1798725314848,'solo','c41d5713b9d3',4,'[{"type":"moved","member":"solo","move":"draw","ms":45000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',48,1798725315848,'solo','d87ad84ad017',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":46000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',49,1798725316848,'solo','cb2b60b86044',4,'[{"type":"moved","member":"solo","move":"draw","ms":47000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',50,1798725317848,'solo','808fa3362b2d',4,'[{"type":"moved","member":"solo","move":"draw","ms":48000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',51,1798725318848,'solo','5c97afec05a3',4,'[{"type":"moved","member":"solo","move":"draw","ms":49000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',52,1798725319848,'solo','eeeae198bc7b',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":50000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',53,1798725320848,'solo','adbf6bcf5eb9',4,'[{"type":"moved","member":"solo","move":"draw","ms":51000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',54,1798725321848,'solo','5278d7dd3ab4',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":52000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',55,1798725322848,'solo','8f033d839a36',4,'[{"type":"moved","member":"solo","move":"draw","ms":53000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',56,1798725323848,'solo','f4376c19fcf4',4,'[{"type":"moved","member":"solo","move":"draw","ms":54000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',57,1798725324848,'solo','fdb1cf59bb57',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":55000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',58,1798725325848,'solo','1f7e196cc4b0',4,'[{"type":"moved","member":"solo","move":"draw","ms":56000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',59,1798725326848,'solo','9d776d51cef4',4,'[{"type":"moved","member":"solo","move":"draw","ms":57000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',60,1798725327848,'solo','0d157bc949c8',4,'[{"type":"moved","member":"solo","move":"draw","ms":58000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',61,1798725328848,'solo','68ba71a490be',4,'[{"type":"moved","member":"solo","move":"2c+Jh","ms":59000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',62,1798725329848,'solo','86d80fc8a3cc',4,'[{"type":"moved","member":"solo","move":"Kc","ms":60000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',63,1798725330848,'solo','769b808c411a',4,'[{"type":"moved","member":"solo","move":"redeal","ms":61000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',64,1798725331848,'solo','0958a6c601af',4,'[{"type":"moved","member":"solo","move":"draw","ms":62000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',65,1798725332848,'solo','87a24ecbf38e',4,'[{"type":"moved","member":"solo","move":"draw","ms":63000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',66,1798725333848,'solo','8034e7afd378',4,'[{"type":"moved","member":"solo","move":"Qd+Ah","ms":64000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',67,1798725334848,'solo','72488b394cc7',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":2,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798725269848,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":1,"points":1275,"taken":0,"moves":65,"dealt":1},"ms":65000,"assisted":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',68,1798725335848,'solo','0ca4a43f095b',4,'[{"type":"moved","member":"solo","move":"draw","ms":66000,"covered":false}]');
INSERT INTO "log" VALUES('c98ab2303deb3171378474e6',69,1798725336848,'solo','6a2ac2858961',4,'[{"type":"run_ended","member":"solo","ms":67000}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',1,1798725268848,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798725268848,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',2,1798725268848,'solo','eb9872be6a15',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',3,1798725269848,'solo','3b523da4453f',4,'[{"type":"moved","member":"solo","move":"Ks","ms":1000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',4,1798725270848,'solo','7beeb265bd03',4,'[{"type":"moved","member":"solo","move":"draw","ms":2000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',5,1798725271848,'solo','3d8f0eb82c39',4,'[{"type":"moved","member":"solo","move":"6c+7s","ms":3000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',6,1798725272848,'solo','8faf3277befc',4,'[{"type":"moved","member":"solo","move":"7c+6s","ms":4000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',7,1798725273848,'solo','ab3d928895ad',4,'[{"type":"moved","member":"solo","move":"8s+5d","ms":5000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',8,1798725274848,'solo','a40f685dc2b8',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',9,1798725275848,'solo','34ae5d959a57',4,'[{"type":"moved","member":"solo","move":"9c+4h","ms":7000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',10,1798725276848,'solo','c868dffe91d2',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',11,1798725277848,'solo','12032ca4a38b',4,'[{"type":"moved","member":"solo","move":"Qh+Ac","ms":9000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',12,1798725278848,'solo','71be849223cb',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":10000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',13,1798725279848,'solo','6413f33abb9d',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',14,1798725280848,'solo','b3adc476f6ec',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',15,1798725281848,'solo','09a6d97517c6',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',16,1798725282848,'solo','16d30b1de6e5',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',17,1798725283848,'solo','0497ef2e73b8',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',18,1798725284848,'solo','4782a87cfb0d',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',19,1798725285848,'solo','0d8817f7cc2d',4,'[{"type":"moved","member":"solo","move":"Td+3s","ms":17000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',20,1798725286848,'solo','891772d40c7c',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":18000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',21,1798725287848,'solo','6539a736e95e',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',22,1798725288848,'solo','ad38e831458a',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',23,1798725289848,'solo','036c43361318',4,'[{"type":"moved","member":"solo","move":"draw","ms":21000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',24,1798725290848,'solo','f284276ab3a9',4,'[{"type":"moved","member":"solo","move":"draw","ms":22000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',25,1798725291848,'solo','0ea49b317ddc',4,'[{"type":"moved","member":"solo","move":"draw","ms":23000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',26,1798725292848,'solo','1441c7d281ac',4,'[{"type":"moved","member":"solo","move":"draw","ms":24000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',27,1798725293848,'solo','8ad45535b19a',4,'[{"type":"moved","member":"solo","move":"6h+7h","ms":25000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',28,1798725294848,'solo','939d2b80f90d',4,'[{"type":"moved","member":"solo","move":"Kd","ms":26000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',29,1798725295848,'solo','8843d3869123',4,'[{"type":"moved","member":"solo","move":"draw","ms":27000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',30,1798725296848,'solo','6afa488af48e',4,'[{"type":"moved","member":"solo","move":"draw","ms":28000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',31,1798725297848,'solo','a6bdb54b1166',4,'[{"type":"moved","member":"solo","move":"8c+5h","ms":29000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',32,1798725298848,'solo','e57344747f35',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',33,1798725299848,'solo','140f963818a5',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',34,1798725300848,'solo','9863aeeeaf5b',4,'[{"type":"moved","member":"solo","move":"Kh","ms":32000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',35,1798725301848,'solo','93f439a151f8',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',36,1798725302848,'solo','b91b7f74ec57',4,'[{"type":"moved","member":"solo","move":"6d+7d","ms":34000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',37,1798725303848,'solo','b3974bb7c06d',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',38,1798725304848,'solo','12dd39adb28d',4,'[{"type":"moved","member":"solo","move":"Qs+As","ms":36000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',39,1798725305848,'solo','6f6a5afcea82',4,'[{"type":"moved","member":"solo","move":"5c+8d","ms":37000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',40,1798725306848,'solo','d969c01a4346',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',41,1798725307848,'solo','6b5b2b1ace71',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',42,1798725308848,'solo','d868516e8804',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":40000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',43,1798725309848,'solo','7c57d5ad869b',4,'[{"type":"moved","member":"solo","move":"draw","ms":41000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',44,1798725310848,'solo','57ef892e9236',4,'[{"type":"moved","member":"solo","move":"redeal","ms":42000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',45,1798725311848,'solo','bcf1ae0f5ba2',4,'[{"type":"moved","member":"solo","move":"draw","ms":43000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',46,1798725312848,'solo','37d8845acf64',4,'[{"type":"moved","member":"solo","move":"draw","ms":44000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',47,1798725313848,'solo','eb0af3087cfc',4,'[{"type":"moved","member":"solo","move":"draw","ms":45000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',48,1798725314848,'solo','5cfa6c986fa2',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":46000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',49,1798725315848,'solo','2f84704c06d2',4,'[{"type":"moved","member":"solo","move":"draw","ms":47000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',50,1798725316848,'solo','a699b8648a3a',4,'[{"type":"moved","member":"solo","move":"draw","ms":48000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',51,1798725317848,'solo','dc48ed36b260',4,'[{"type":"moved","member":"solo","move":"draw","ms":49000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',52,1798725318848,'solo','b1a29b828d09',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":50000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',53,1798725319848,'solo','7c6bd12405a4',4,'[{"type":"moved","member":"solo","move":"draw","ms":51000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',54,1798725320848,'solo','c415baa0a434',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":52000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',55,1798725321848,'solo','bdebf25f5c30',4,'[{"type":"moved","member":"solo","move":"draw","ms":53000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',56,1798725322848,'solo','8042f86b0c35',4,'[{"type":"moved","member":"solo","move":"draw","ms":54000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',57,1798725323848,'solo','164114d75a99',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":55000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',58,1798725324848,'solo','26f5c61822e6',4,'[{"type":"moved","member":"solo","move":"draw","ms":56000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',59,1798725325848,'solo','8673b83bb1b6',4,'[{"type":"moved","member":"solo","move":"draw","ms":57000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',60,1798725326848,'solo','4873247d4daa',4,'[{"type":"moved","member":"solo","move":"draw","ms":58000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',61,1798725327848,'solo','5fe9d72ee715',4,'[{"type":"moved","member":"solo","move":"2c+Jh","ms":59000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',62,1798725328848,'solo','faf43b34c359',4,'[{"type":"moved","member":"solo","move":"Kc","ms":60000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',63,1798725329848,'solo','580022d4d5e0',4,'[{"type":"moved","member":"solo","move":"redeal","ms":61000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',64,1798725330848,'solo','1035b933e082',4,'[{"type":"moved","member":"solo","move":"draw","ms":62000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',65,1798725331848,'solo','4a031702a653',4,'[{"type":"moved","member":"solo","move":"draw","ms":63000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',66,1798725332848,'solo','978ccc8f9502',4,'[{"type":"moved","member":"solo","move":"Qd+Ah","ms":64000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',67,1798725333848,'solo','532939ac6e48',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":2,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Kc 2d Qc 7h 6s 8h Th 4d 7d Jh 9d Js Qs 8s 9c Qd Tc Qh Ts 5d 6h Ks 7c Ad 4h As Jd 8d Ac 6d 3d Kh 6c Td 2s 3c 9h Kd 7s 3s 9s 2c 3h 4c Ah 2h Jc 5h 8c 4s 5s 5c","deal_number":3,"ranked":false,"daily":null,"starts_at":1798725268848,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":1,"points":1275,"taken":0,"moves":65,"dealt":1},"ms":65000,"assisted":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',68,1798725334848,'solo','834fdefa107b',4,'[{"type":"moved","member":"solo","move":"draw","ms":66000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',69,1798725335848,'solo','d439d115aa82',4,'[{"type":"moved","member":"solo","move":"draw","ms":67000,"covered":false}]');
INSERT INTO "log" VALUES('d3b4400cc263390ca5a180a2',70,1798725336848,'solo','f3808179d41b',4,'[{"type":"undone","member":"solo","moves":1,"ms":68000}]');
INSERT INTO "log" VALUES('e333f988852ddb244e3f2f7c',1,1798725330686,'solo','E_EVcNhaJVUK',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"4c 5h 3s Td Kd 3d Kc Ah 8s 2d 3c Jc 4d 5s 6h 6d 7d Ks 8h 9c 9h Tc Qd 4s Qh Qs 7h 7c Ts 7s 8d 2h Jh 9s 9d 5c 5d As 3h 2s Qc 2c 4h 6c Ac Th Js Ad 6s Kh 8c Jd","deal_number":8,"ranked":false,"daily":null,"starts_at":1798725330686,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('e333f988852ddb244e3f2f7c',2,1798725330727,'solo','f878f0de6ee5',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('e333f988852ddb244e3f2f7c',3,1798725331047,NULL,'WWYzNELSoReL',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('e333f988852ddb244e3f2f7c',4,1798725331058,NULL,'iSNZHz4w224x',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('snmp-2jd9-q32n',1,1798725334681,NULL,'c6ViV_0NCzbZ',4,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any","rounds":0},"members":[],"host":null,"locked":false,"hosts_away":["Bg-Cm6oT.0c6d2da936911dee"],"host_key":null,"chat_off":false}]');
INSERT INTO "log" VALUES('snmp-2jd9-q32n',2,1798725334713,'Bg-Cm6oT.0c6d2da936911dee','beda57a1fe8e',4,'[{"type":"placed","member":"Bg-Cm6oT.0c6d2da936911dee","status":"seated","colour":0,"bot":null},{"type":"host_passed","member":"Bg-Cm6oT.0c6d2da936911dee","hosts_away":[]}]');
INSERT INTO "log" VALUES('snmp-2jd9-q32n',3,1798725334747,'cNoewjv5','bd63e2bdbd6e',4,'[{"type":"placed","member":"cNoewjv5","status":"seated","colour":1,"bot":null}]');
INSERT INTO "log" VALUES('snmp-2jd9-q32n',4,1798725334759,'Bg-Cm6oT.0c6d2da936911dee','bed29ec6b508',4,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any","rounds":0},"members":[{"id":"Bg-Cm6oT.0c6d2da936911dee","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0},{"id":"cNoewjv5","status":"seated","colour":1,"bot":null,"wins":0,"points":0,"ms":0}],"host":"Bg-Cm6oT.0c6d2da936911dee","locked":false,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"race","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"6c 5h 3c 2h Kd 9h Td Qs 4d 4s 3d 2s Ts Js 8h 4h 8c As Ks Ah Qc 6s 7h Jc 8d 7s 2d Qh Jd Kc 5s Tc 9s Th 9d 8s Qd Kh 7d 9c 6d 3s Ad 5c 7c 5d 4c Ac Jh 6h 2c 3h","deal_number":null,"ranked":true,"daily":null,"starts_at":1798725337759,"ends_at":1798725637759,"players":["Bg-Cm6oT.0c6d2da936911dee","cNoewjv5"]}]');
INSERT INTO "log" VALUES('snmp-2jd9-q32n',5,1798725337761,NULL,'5LW8T4ibECMl',4,'[{"type":"play_began"}]');
INSERT INTO "log" VALUES('snmp-2jd9-q32n',6,1798725337769,'Bg-Cm6oT.0c6d2da936911dee','ee46b7bcb94d',4,'[{"type":"said","member":"Bg-Cm6oT.0c6d2da936911dee"}]');
INSERT INTO "log" VALUES('snmp-2jd9-q32n',7,1798725337772,'Bg-Cm6oT.0c6d2da936911dee','b7fab87e2b4e',4,'[{"type":"moved","member":"Bg-Cm6oT.0c6d2da936911dee","move":"draw","ms":13,"covered":false}]');
INSERT INTO "log" VALUES('snmp-2jd9-q32n',8,1798725337776,'Bg-Cm6oT.0c6d2da936911dee','b730350c92e4',4,'[{"type":"board_ended","member":"Bg-Cm6oT.0c6d2da936911dee","state":"gave_up","ms":17}]');
INSERT INTO "log" VALUES('snmp-2jd9-q32n',9,1798725337780,'cNoewjv5','5af5b607f79e',4,'[{"type":"said","member":"cNoewjv5"}]');
INSERT INTO "log" VALUES('snmp-2jd9-q32n',10,1798725337782,'cNoewjv5','6d656a45ded2',4,'[{"type":"moved","member":"cNoewjv5","move":"draw","ms":23,"covered":false}]');
INSERT INTO "log" VALUES('snmp-2jd9-q32n',11,1798725337784,'cNoewjv5','18be0cbef4f8',4,'[{"type":"board_ended","member":"cNoewjv5","state":"gave_up","ms":25},{"type":"round_ended","winners":[]}]');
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
INSERT INTO "members" VALUES('02f30db30153336c75cce06a','solo','e86c299f2e9d1ac3bf9a13d79e49bd5a','','level:2',1,1,1798725296848,NULL);
INSERT INTO "members" VALUES('84ce6fe891cd3e61b5f71818','solo','e86c299f2e9d1ac3bf9a13d79e49bd5a','','pyramid/2026-12-31',1,1,1798725334630,NULL);
INSERT INTO "members" VALUES('86b212f3ee753c3a8343d6d0','solo','e86c299f2e9d1ac3bf9a13d79e49bd5a','','pyramid',1,1,1798725331029,NULL);
INSERT INTO "members" VALUES('a6f70c91c1c1ce8d69859cbb','solo','e86c299f2e9d1ac3bf9a13d79e49bd5a','','pharaoh',1,1,1798725330156,NULL);
INSERT INTO "members" VALUES('a82b8c402d4c370dc4d0ad2d','solo','e86c299f2e9d1ac3bf9a13d79e49bd5a','','giza',1,1,1798725337916,NULL);
INSERT INTO "members" VALUES('a95f82dfef6c9883961ef67d','solo','e86c299f2e9d1ac3bf9a13d79e49bd5a','','pyramid',0,1,1798725330645,NULL);
INSERT INTO "members" VALUES('c98ab2303deb3171378474e6','solo','e86c299f2e9d1ac3bf9a13d79e49bd5a','','run:pyramid?',1,1,1798725269848,NULL);
INSERT INTO "members" VALUES('d3b4400cc263390ca5a180a2','solo','e86c299f2e9d1ac3bf9a13d79e49bd5a','','run:pyramid?',1,1,1798725268848,NULL);
INSERT INTO "members" VALUES('e333f988852ddb244e3f2f7c','solo','e86c299f2e9d1ac3bf9a13d79e49bd5a','','pyramid',0,1,1798725330686,NULL);
INSERT INTO "members" VALUES('snmp-2jd9-q32n','Bg-Cm6oT.0c6d2da936911dee','e86c299f2e9d1ac3bf9a13d79e49bd5a','Keeper',NULL,0,2,1798725334713,NULL);
INSERT INTO "members" VALUES('snmp-2jd9-q32n','cNoewjv5','guest-9a0028d0ebaf8da74cf2b2d5fb3e91e9','Zoë',NULL,0,3,1798725334747,NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	preferences TEXT NOT NULL, 
	active_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('e86c299f2e9d1ac3bf9a13d79e49bd5a','{"theme":"day","nickname":"Keeper"}',1798725337916);
INSERT INTO "players" VALUES('guest-9a0028d0ebaf8da74cf2b2d5fb3e91e9','{"nickname":"Zoë"}',1798725334747);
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
INSERT INTO "results" VALUES('84ce6fe891cd3e61b5f71818','solo',1,1,'solo','pyramid','',NULL,'13a021af4477308a1d16a0a2','2026-12-31',1,'gave_up',0,28,1,30,0,0,1,1,1798725334630,1798725334660,NULL);
INSERT INTO "results" VALUES('a6f70c91c1c1ce8d69859cbb','solo',1,1,'solo','pharaoh','',137,'9d44337567382012000d211a',NULL,0,'won',28,28,31,0,0,0,1,1,1798725330156,1798725330330,NULL);
INSERT INTO "results" VALUES('a95f82dfef6c9883961ef67d','solo',1,1,'solo','pyramid','passes=2',7,'5358e64c0d37c86bb9b465ed',NULL,0,'gave_up',0,28,1,0,0,0,1,1,1798725330645,1798725330676,NULL);
INSERT INTO "results" VALUES('e333f988852ddb244e3f2f7c','solo',1,1,'solo','pyramid','',8,'f25c6e46d514f7d808fccf77',NULL,0,'left',0,28,1,0,0,0,1,1,1798725330686,1798725331047,NULL);
INSERT INTO "results" VALUES('snmp-2jd9-q32n','Bg-Cm6oT.0c6d2da936911dee',1,4,'race','pyramid','',NULL,'926a82752218914b88efdfe4',NULL,1,'gave_up',0,28,1,17,0,0,0,2,1798725337759,1798725337784,NULL);
INSERT INTO "results" VALUES('snmp-2jd9-q32n','cNoewjv5',1,4,'race','pyramid','',NULL,'926a82752218914b88efdfe4',NULL,1,'gave_up',0,28,1,25,0,0,0,2,1798725337759,1798725337784,NULL);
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
INSERT INTO "runs" VALUES('e86c299f2e9d1ac3bf9a13d79e49bd5a','22c0abfd6217ce2c8936724c','pyramid','{}',1275,1,0,'[2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"]]',1798725337841);
INSERT INTO "runs" VALUES('e86c299f2e9d1ac3bf9a13d79e49bd5a','74b84ee88a4b78fe677201c0','pyramid','{}',1275,1,0,'[2,2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"],["draw"]]',1798725336848);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "sessions" VALUES('870890c4bda7f030af4e493fea0444d025ae56a9600c6dc7713def30f1f0fb35','e86c299f2e9d1ac3bf9a13d79e49bd5a',1798725330595);
INSERT INTO "sessions" VALUES('64bd7adb3527bdfe650e55beaf0b2003441781b10aad550d5d4b7fc9e0a120ea','e86c299f2e9d1ac3bf9a13d79e49bd5a',1798725330963);
CREATE TABLE solutions_seen (
	player_id TEXT NOT NULL, 
	level TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, level)
);
INSERT INTO "solutions_seen" VALUES('e86c299f2e9d1ac3bf9a13d79e49bd5a','2',1798725296848);
CREATE TABLE spells (
	began_at BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (began_at)
);
CREATE TABLE tables (
	code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	snapshot_seq INTEGER NOT NULL, 
	due_at BIGINT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('a6f70c91c1c1ce8d69859cbb','solo',1,NULL,1798725330156);
INSERT INTO "tables" VALUES('a95f82dfef6c9883961ef67d','solo',1,NULL,1798725330645);
INSERT INTO "tables" VALUES('e333f988852ddb244e3f2f7c','solo',1,NULL,1798725330686);
INSERT INTO "tables" VALUES('86b212f3ee753c3a8343d6d0','solo',1,NULL,1798725331029);
INSERT INTO "tables" VALUES('84ce6fe891cd3e61b5f71818','solo',1,NULL,1798725334630);
INSERT INTO "tables" VALUES('snmp-2jd9-q32n','friends',4,NULL,1798725334681);
INSERT INTO "tables" VALUES('02f30db30153336c75cce06a','solo',1,NULL,1798725296848);
INSERT INTO "tables" VALUES('c98ab2303deb3171378474e6','solo',67,NULL,1798725269848);
INSERT INTO "tables" VALUES('d3b4400cc263390ca5a180a2','solo',67,NULL,1798725268848);
INSERT INTO "tables" VALUES('a82b8c402d4c370dc4d0ad2d','solo',1,NULL,1798725337916);
CREATE TABLE tries (
	table_code TEXT NOT NULL, 
	level TEXT, 
	game TEXT NOT NULL, 
	house TEXT NOT NULL, 
	deal_number INTEGER NOT NULL, 
	outcome TEXT NOT NULL, 
	score SMALLINT NOT NULL, 
	goal SMALLINT NOT NULL, 
	stars SMALLINT NOT NULL, 
	points INTEGER NOT NULL, 
	boards SMALLINT NOT NULL, 
	dealt SMALLINT NOT NULL, 
	moves INTEGER NOT NULL, 
	ms BIGINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	started_at BIGINT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	PRIMARY KEY (table_code)
)
 WITHOUT ROWID

;
INSERT INTO "tries" VALUES('02f30db30153336c75cce06a','2','pyramid','',1819850096,'won',23,28,2,340,0,1,40,40000,1,1798725296848,1798725336848);
INSERT INTO "tries" VALUES('c98ab2303deb3171378474e6',NULL,'pyramid','',2,'ended',0,28,0,1275,1,2,66,67000,0,1798725269848,1798725336848);
INSERT INTO "tries" VALUES('d3b4400cc263390ca5a180a2',NULL,'pyramid','',2,'playing',0,28,0,1275,1,2,66,68000,1,1798725268848,1798725336848);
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
CREATE INDEX ix_reports_at ON reports (at);
CREATE INDEX ix_reports_player_id ON reports (player_id);
CREATE INDEX ix_reports_subject ON reports (subject);
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
CREATE INDEX ix_report_lines_player_id ON report_lines (player_id);
CREATE INDEX ix_acts_table_code ON acts (table_code);
CREATE INDEX ix_acts_subject ON acts (subject);
CREATE INDEX ix_acts_until ON acts (until);
CREATE INDEX ix_acts_player_id ON acts (player_id);
CREATE INDEX ix_acts_at ON acts (at);
COMMIT;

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
INSERT INTO "accounts" VALUES('d707f2188b66f733328e72b1d393ecf9','keeper','keeper','$argon2id$v=19$m=32768,t=3,p=1$egQZvaBV38K0v0R1edgK0g$1/1AnSlFfnE2elZqNmMBMtGlHcHI8le/IbOrt2y2ex8','2e7bcb254ee740474379292bb5880a1df68cb3332f94ca285467c83972ad74bd',1798726464152);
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
INSERT INTO "alembic_version" VALUES('0007');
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
INSERT INTO "chat" VALUES('6wkx-nznv-734z',200,1798726469602,'joined','xtBPEu2p.8c28b4de71e3883f','','seated','{}');
INSERT INTO "chat" VALUES('6wkx-nznv-734z',300,1798726469688,'joined','kEu8uWeT','','seated','{}');
INSERT INTO "chat" VALUES('6wkx-nznv-734z',600,1798726472759,'said','xtBPEu2p.8c28b4de71e3883f','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('6wkx-nznv-734z',900,1798726472786,'said','kEu8uWeT','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('6wkx-nznv-734z',1100,1798726472796,'result',NULL,'','no_score','{"round":1}');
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
INSERT INTO "daily_deals" VALUES('2026-12-31','pyramid','Jc 2h As Jh 5s 2s Jd Th 3d 6h 9s 6d Ts 3s 9d Qc 9h 7h Kc 6s Td Ac Ks 4d Kh Tc 5c Qd 2d 9c 5d 3h Ad 6c Qh 7d 8c Ah 8d 3c 4s 2c 7c 8s 7s 5h Kd Qs Js 4h 4c 8h','{"bots":{"casual":{"score":28,"moves":64},"steady":{"score":28,"moves":68},"expert":{"score":28,"moves":66}},"fewest_moves":62}');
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
INSERT INTO "level_results" VALUES('d707f2188b66f733328e72b1d393ecf9','1',3,0,'[["Kh","Kc","9h+4d","draw","draw","draw","draw","draw","draw","draw","draw","draw","6h+7d","8s+5c","Kd","draw","draw","draw","draw","5s+8d"]]',1798726472906);
INSERT INTO "level_results" VALUES('d707f2188b66f733328e72b1d393ecf9','2',2,1,'[["4h+9s","7d+6h","8c+5d","draw","9c+4c","draw","draw","draw","Kd","draw","draw","draw","draw","draw","draw","draw","9d+4s","8d+5c","draw","draw","9h+4d","Js+2s","Ah+Qd","7s+6c","Jd+2h","As+Qc","3c+Td","6s+7h","Ts+3d","draw","draw","draw","draw","draw","draw","Ks","draw","draw","draw","2d+Jc"]]',1798726471999);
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
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',1,1798726404999,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798726404999,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',2,1798726404999,'solo','24f88e0b464b',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',3,1798726405999,'solo','dadf7811e9f9',4,'[{"type":"moved","member":"solo","move":"Ks","ms":1000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',4,1798726406999,'solo','040bc53bcc47',4,'[{"type":"moved","member":"solo","move":"draw","ms":2000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',5,1798726407999,'solo','788527c4b1fe',4,'[{"type":"moved","member":"solo","move":"6c+7s","ms":3000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',6,1798726408999,'solo','d6430b3bf406',4,'[{"type":"moved","member":"solo","move":"7c+6s","ms":4000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',7,1798726409999,'solo','55a1fab0f3e6',4,'[{"type":"moved","member":"solo","move":"8s+5d","ms":5000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',8,1798726410999,'solo','ebf630314fd7',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',9,1798726411999,'solo','7ec34337df7a',4,'[{"type":"moved","member":"solo","move":"9c+4h","ms":7000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',10,1798726412999,'solo','4eecfce52967',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',11,1798726413999,'solo','ae6c66bc8762',4,'[{"type":"moved","member":"solo","move":"Qh+Ac","ms":9000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',12,1798726414999,'solo','3efa72a5a610',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":10000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',13,1798726415999,'solo','92119d7a4637',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',14,1798726416999,'solo','5302f05458be',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',15,1798726417999,'solo','d7bda48ed15c',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',16,1798726418999,'solo','121930dd0456',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',17,1798726419999,'solo','62a1f950ec83',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',18,1798726420999,'solo','02cb1074b2ff',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',19,1798726421999,'solo','173dfd31754c',4,'[{"type":"moved","member":"solo","move":"Td+3s","ms":17000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',20,1798726422999,'solo','b689fe338f00',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":18000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',21,1798726423999,'solo','3cdb9c270e7b',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',22,1798726424999,'solo','07cf0671faca',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',23,1798726425999,'solo','2ffc325fcebb',4,'[{"type":"moved","member":"solo","move":"draw","ms":21000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',24,1798726426999,'solo','49cfcb305812',4,'[{"type":"moved","member":"solo","move":"draw","ms":22000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',25,1798726427999,'solo','12520aa308b5',4,'[{"type":"moved","member":"solo","move":"draw","ms":23000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',26,1798726428999,'solo','4d75289bfa61',4,'[{"type":"moved","member":"solo","move":"draw","ms":24000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',27,1798726429999,'solo','317d2b830a1e',4,'[{"type":"moved","member":"solo","move":"6h+7h","ms":25000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',28,1798726430999,'solo','ddc0f01addfa',4,'[{"type":"moved","member":"solo","move":"Kd","ms":26000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',29,1798726431999,'solo','ab8f0b5d1c9a',4,'[{"type":"moved","member":"solo","move":"draw","ms":27000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',30,1798726432999,'solo','00dee26dded6',4,'[{"type":"moved","member":"solo","move":"draw","ms":28000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',31,1798726433999,'solo','ce0d6f409daf',4,'[{"type":"moved","member":"solo","move":"8c+5h","ms":29000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',32,1798726434999,'solo','ba277fafd2ea',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',33,1798726435999,'solo','ea88b26293ee',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',34,1798726436999,'solo','ddd3c9896519',4,'[{"type":"moved","member":"solo","move":"Kh","ms":32000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',35,1798726437999,'solo','6457b3ebe512',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',36,1798726438999,'solo','9d6e40f19e04',4,'[{"type":"moved","member":"solo","move":"6d+7d","ms":34000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',37,1798726439999,'solo','a5e9b0f911f5',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',38,1798726440999,'solo','86bd572bc63c',4,'[{"type":"moved","member":"solo","move":"Qs+As","ms":36000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',39,1798726441999,'solo','93918b6c12c0',4,'[{"type":"moved","member":"solo","move":"5c+8d","ms":37000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',40,1798726442999,'solo','88f4a8d28bcd',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',41,1798726443999,'solo','3e011fb71ac0',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',42,1798726444999,'solo','12b0ef4ed402',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":40000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',43,1798726445999,'solo','4e9206d10956',4,'[{"type":"moved","member":"solo","move":"draw","ms":41000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',44,1798726446999,'solo','7d7da90ea920',4,'[{"type":"moved","member":"solo","move":"redeal","ms":42000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',45,1798726447999,'solo','23d1499c8ee3',4,'[{"type":"moved","member":"solo","move":"draw","ms":43000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',46,1798726448999,'solo','47e49ba6b13c',4,'[{"type":"moved","member":"solo","move":"draw","ms":44000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',47,1798726449999,'solo','5e140202f5ef',4,'[{"type":"moved","member":"solo","move":"draw","ms":45000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',48,1798726450999,'solo','bda4cc48eb55',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":46000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',49,1798726451999,'solo','f97d753bc711',4,'[{"type":"moved","member":"solo","move":"draw","ms":47000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',50,1798726452999,'solo','6f15ef36e873',4,'[{"type":"moved","member":"solo","move":"draw","ms":48000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',51,1798726453999,'solo','197a1ef864f6',4,'[{"type":"moved","member":"solo","move":"draw","ms":49000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',52,1798726454999,'solo','64932d450019',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":50000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',53,1798726455999,'solo','8f9a5bdac2e8',4,'[{"type":"moved","member":"solo","move":"draw","ms":51000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',54,1798726456999,'solo','569bf2b24388',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":52000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',55,1798726457999,'solo','b97ed1fe3e49',4,'[{"type":"moved","member":"solo","move":"draw","ms":53000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',56,1798726458999,'solo','a43165dd047d',4,'[{"type":"moved","member":"solo","move":"draw","ms":54000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',57,1798726459999,'solo','369ad53cf80c',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":55000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',58,1798726460999,'solo','9515ba39e037',4,'[{"type":"moved","member":"solo","move":"draw","ms":56000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',59,1798726461999,'solo','767cdfd0dde1',4,'[{"type":"moved","member":"solo","move":"draw","ms":57000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',60,1798726462999,'solo','6ed425a6609b',4,'[{"type":"moved","member":"solo","move":"draw","ms":58000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',61,1798726463999,'solo','a951293b7f40',4,'[{"type":"moved","member":"solo","move":"2c+Jh","ms":59000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',62,1798726464999,'solo','09eede42ece6',4,'[{"type":"moved","member":"solo","move":"Kc","ms":60000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',63,1798726465999,'solo','7dbc7bfb9ffb',4,'[{"type":"moved","member":"solo","move":"redeal","ms":61000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',64,1798726466999,'solo','f55eb8852b38',4,'[{"type":"moved","member":"solo","move":"draw","ms":62000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',65,1798726467999,'solo','f498410d302a',4,'[{"type":"moved","member":"solo","move":"draw","ms":63000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',66,1798726468999,'solo','e76c9128149c',4,'[{"type":"moved","member":"solo","move":"Qd+Ah","ms":64000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',67,1798726469999,'solo','534d09baf95a',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":2,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798726404999,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":1,"points":1275,"taken":0,"moves":65,"dealt":1},"ms":65000,"assisted":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',68,1798726470999,'solo','e157ff689299',4,'[{"type":"moved","member":"solo","move":"draw","ms":66000,"covered":false}]');
INSERT INTO "log" VALUES('2ca26e24b2c831d9ae810759',69,1798726471999,'solo','df681c1cb184',4,'[{"type":"run_ended","member":"solo","ms":67000}]');
INSERT INTO "log" VALUES('4526e87731a8b91fbaa5a9d8',1,1798726464215,'solo','tZXfq_QZ03ao',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"3d 8s 4s 9d 5d 8h 6h 2c 2s 2d Qh Td Ah Qs 9h Tc 7s Qc Ts Kc 6c Ks Kd 5h 9c Qd Jh 5c Jc Ad 7h As 4h 8c Jd 8d 9s 7c Th 3h Kh 4c 3s 2h 4d 3c 6d 7d Js Ac 6s 5s","deal_number":7,"ranked":false,"daily":null,"starts_at":1798726464215,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('4526e87731a8b91fbaa5a9d8',2,1798726464299,'solo','46a1e186447f',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('4526e87731a8b91fbaa5a9d8',3,1798726464315,'solo','e1abb72dd1f4',4,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":0}]');
INSERT INTO "log" VALUES('4526e87731a8b91fbaa5a9d8',4,1798726464369,NULL,'lginFydsMSon',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('4526e87731a8b91fbaa5a9d8',5,1798726464369,NULL,'xegKkVQlMsGr',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',1,1798726463381,'solo','wSKgGdk-5OfQ',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5h 8h 8d 5c 4s Qc Ad Kh Ks Ah 2c 4h 9c 4d 7d 4c 9h Ac 5d 8c Jd Tc 6h 3d Qd As Jh 3h Ts Qs 6s Jc 3c 2h 9s 3s 7s Qh Kc 9d Th 5s 7h 8s Td 2s 6d Js Kd 7c 6c 2d","deal_number":137,"ranked":false,"daily":null,"starts_at":1798726463381,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',2,1798726463480,'solo','865dc49f3bae',4,'[{"type":"moved","member":"solo","move":"Tc+3d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',3,1798726463486,'solo','ee0ca1e2d400',4,'[{"type":"moved","member":"solo","move":"3h+Ts","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',4,1798726463494,'solo','aafac7ad4115',4,'[{"type":"moved","member":"solo","move":"Qd+As","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',5,1798726463502,'solo','f99dc8051318',4,'[{"type":"moved","member":"solo","move":"Jh+2h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',6,1798726463511,'solo','edc93dbea326',4,'[{"type":"moved","member":"solo","move":"Ac+Qs","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',7,1798726463527,'solo','b9eac5050e08',4,'[{"type":"moved","member":"solo","move":"5d+8c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',8,1798726463534,'solo','27664cefe96b',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',9,1798726463547,'solo','a94d60c69cd2',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',10,1798726463567,'solo','11287d9aa219',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',11,1798726463572,'solo','08bee1688ed6',4,'[{"type":"moved","member":"solo","move":"6h+7s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',12,1798726463577,'solo','94317b5c10f3',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',13,1798726463583,'solo','5831a0cfdef0',4,'[{"type":"moved","member":"solo","move":"2c+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',14,1798726463591,'solo','1b7165de1c4a',4,'[{"type":"moved","member":"solo","move":"4h+9c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',15,1798726463599,'solo','618cb3794d95',4,'[{"type":"moved","member":"solo","move":"Ks","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',16,1798726463609,'solo','0f6ef0b94e7a',4,'[{"type":"moved","member":"solo","move":"Kh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',17,1798726463615,'solo','748e45d0888b',4,'[{"type":"moved","member":"solo","move":"7d+6s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',18,1798726463625,'solo','0b78b4d03870',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',19,1798726463635,'solo','b7b64e4b6732',4,'[{"type":"moved","member":"solo","move":"Ah+Qh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',20,1798726463646,'solo','ed534f175b7a',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',21,1798726463652,'solo','2405a0243963',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',22,1798726463659,'solo','e9c9a32c7081',4,'[{"type":"moved","member":"solo","move":"Kc","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',23,1798726463677,'solo','12b05b0ce514',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',24,1798726463690,'solo','749d9d464f8e',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',25,1798726463701,'solo','9b83cdbb682d',4,'[{"type":"moved","member":"solo","move":"8d+5c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',26,1798726463718,'solo','51b76fa76410',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',27,1798726463724,'solo','9ea2bd586d03',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',28,1798726463733,'solo','83742a3d60b0',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',29,1798726463752,'solo','2427da6639a3',4,'[{"type":"moved","member":"solo","move":"8h+5s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',30,1798726463762,'solo','af530c1c6cc2',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',31,1798726463772,'solo','c16b3c4a4fff',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('643c1662c4bced808256f2d8',32,1798726463782,'solo','5252f0981116',4,'[{"type":"moved","member":"solo","move":"5h+8s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('6wkx-nznv-734z',1,1798726469510,NULL,'HnDNNBuwukVR',4,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any","rounds":0},"members":[],"host":null,"locked":false,"hosts_away":["xtBPEu2p.8c28b4de71e3883f"],"host_key":null,"chat_off":false}]');
INSERT INTO "log" VALUES('6wkx-nznv-734z',2,1798726469602,'xtBPEu2p.8c28b4de71e3883f','01f8b8713c7e',4,'[{"type":"placed","member":"xtBPEu2p.8c28b4de71e3883f","status":"seated","colour":0,"bot":null},{"type":"host_passed","member":"xtBPEu2p.8c28b4de71e3883f","hosts_away":[]}]');
INSERT INTO "log" VALUES('6wkx-nznv-734z',3,1798726469688,'kEu8uWeT','61dbe13ab2a1',4,'[{"type":"placed","member":"kEu8uWeT","status":"seated","colour":1,"bot":null}]');
INSERT INTO "log" VALUES('6wkx-nznv-734z',4,1798726469743,'xtBPEu2p.8c28b4de71e3883f','38e468eb4ced',4,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any","rounds":0},"members":[{"id":"xtBPEu2p.8c28b4de71e3883f","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0},{"id":"kEu8uWeT","status":"seated","colour":1,"bot":null,"wins":0,"points":0,"ms":0}],"host":"xtBPEu2p.8c28b4de71e3883f","locked":false,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"race","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"7s 8d Kc 2c 6s 3s Qd Qs Kh 5d Ac 6d Jh 8s Ah 7c Ts Qh Jc Jd 4s 8c 4d 2s Td Qc Th 2h 7d Js 9c As 5c 2d Ks 5s 5h 3c 3d 6h 3h Tc 8h 7h 9d 4h 9h 4c Kd 6c 9s Ad","deal_number":null,"ranked":true,"daily":null,"starts_at":1798726472743,"ends_at":1798726772743,"players":["xtBPEu2p.8c28b4de71e3883f","kEu8uWeT"]}]');
INSERT INTO "log" VALUES('6wkx-nznv-734z',5,1798726472744,NULL,'XPuQgXHpUJtx',4,'[{"type":"play_began"}]');
INSERT INTO "log" VALUES('6wkx-nznv-734z',6,1798726472759,'xtBPEu2p.8c28b4de71e3883f','f6679baac93a',4,'[{"type":"said","member":"xtBPEu2p.8c28b4de71e3883f"}]');
INSERT INTO "log" VALUES('6wkx-nznv-734z',7,1798726472765,'xtBPEu2p.8c28b4de71e3883f','91f3ad1755a9',4,'[{"type":"moved","member":"xtBPEu2p.8c28b4de71e3883f","move":"draw","ms":22,"covered":false}]');
INSERT INTO "log" VALUES('6wkx-nznv-734z',8,1798726472779,'xtBPEu2p.8c28b4de71e3883f','4a33e23aaa38',4,'[{"type":"board_ended","member":"xtBPEu2p.8c28b4de71e3883f","state":"gave_up","ms":36}]');
INSERT INTO "log" VALUES('6wkx-nznv-734z',9,1798726472786,'kEu8uWeT','8eae43c34a5a',4,'[{"type":"said","member":"kEu8uWeT"}]');
INSERT INTO "log" VALUES('6wkx-nznv-734z',10,1798726472790,'kEu8uWeT','d9cfd3ea2333',4,'[{"type":"moved","member":"kEu8uWeT","move":"draw","ms":47,"covered":false}]');
INSERT INTO "log" VALUES('6wkx-nznv-734z',11,1798726472796,'kEu8uWeT','b0d48c9484d6',4,'[{"type":"board_ended","member":"kEu8uWeT","state":"gave_up","ms":53},{"type":"round_ended","winners":[]}]');
INSERT INTO "log" VALUES('70989cbaf98bbac432b33fc6',1,1798726464798,'solo','YmT5FL0AecXp',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5c 8s 7d 2d 6h 9h 6d Ac Jh 2h 8c Ah 7c 8h 6s Qd 4s 7s Kd Jd As Ad 2s 4c Ts 3h Qc 9d 4h Qh 5h Ks 6c 3s Th 5d 5s Tc Td 9c 9s 3c Kh Kc 2c 3d Jc 8d Qs Js 4d 7h","deal_number":9,"ranked":false,"daily":null,"starts_at":1798726464798,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('70989cbaf98bbac432b33fc6',2,1798726464866,'solo','80a4c5a85095',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',1,1798726431999,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Kh Jh 8h 5h Ts 7c 2d Jd 3c 6s As 7s Js 8d 2h Ah Qd 9h 9d 9c 8c 5c 2s 4h 5d 7d 9s 6h 4c 2c 6d Kd Qs Tc 3d 7h Td Qc 4s 6c 4d 3h 3s Ac Qh 8s Ks Ad Th Jc 5s Kc","deal_number":1819850096,"ranked":false,"daily":null,"starts_at":1798726431999,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":2,"deals":[1819850096],"allowance":1,"goal":{"kind":"rank","need":3,"rank":"J"},"par":44},"first_deal":1819850096,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',2,1798726431999,'solo','c83b7cf9aeb7',4,'[{"type":"solution_seen","member":"solo"}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',3,1798726432999,'solo','927d8690571b',4,'[{"type":"moved","member":"solo","move":"4h+9s","ms":1000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',4,1798726433999,'solo','fe843784fe9c',4,'[{"type":"moved","member":"solo","move":"7d+6h","ms":2000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',5,1798726434999,'solo','d2bd5efb22f6',4,'[{"type":"moved","member":"solo","move":"8c+5d","ms":3000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',6,1798726435999,'solo','24d58c4a2ce8',4,'[{"type":"moved","member":"solo","move":"draw","ms":4000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',7,1798726436999,'solo','2840ac0b8f83',4,'[{"type":"moved","member":"solo","move":"9c+4c","ms":5000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',8,1798726437999,'solo','1b508437fd92',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',9,1798726438999,'solo','8d71a5e35e6c',4,'[{"type":"moved","member":"solo","move":"draw","ms":7000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',10,1798726439999,'solo','3f0378a07547',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',11,1798726440999,'solo','586d49a0371b',4,'[{"type":"moved","member":"solo","move":"Kd","ms":9000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',12,1798726441999,'solo','9aad64536de4',4,'[{"type":"moved","member":"solo","move":"draw","ms":10000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',13,1798726442999,'solo','cc2605b73845',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',14,1798726443999,'solo','93f33ee4dd1c',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',15,1798726444999,'solo','f32cd2d6fd78',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',16,1798726445999,'solo','b32ba4211f25',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',17,1798726446999,'solo','1a3577168f0b',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',18,1798726447999,'solo','41682574e3a4',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',19,1798726448999,'solo','7de7657b8f9c',4,'[{"type":"moved","member":"solo","move":"9d+4s","ms":17000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',20,1798726449999,'solo','b72e0e99f1cb',4,'[{"type":"moved","member":"solo","move":"8d+5c","ms":18000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',21,1798726450999,'solo','24fa1cab95fc',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',22,1798726451999,'solo','9ebb0dddfbea',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',23,1798726452999,'solo','69af0bd0b323',4,'[{"type":"moved","member":"solo","move":"9h+4d","ms":21000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',24,1798726453999,'solo','5b1d0db38ff2',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":22000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',25,1798726454999,'solo','7fbc36bdeef4',4,'[{"type":"moved","member":"solo","move":"Ah+Qd","ms":23000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',26,1798726455999,'solo','f17ae3fcd4a4',4,'[{"type":"moved","member":"solo","move":"7s+6c","ms":24000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',27,1798726456999,'solo','d1befb902a19',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":25000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',28,1798726457999,'solo','9fa577382304',4,'[{"type":"moved","member":"solo","move":"As+Qc","ms":26000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',29,1798726458999,'solo','00b1e2e79b09',4,'[{"type":"moved","member":"solo","move":"3c+Td","ms":27000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',30,1798726459999,'solo','cc51fa839011',4,'[{"type":"moved","member":"solo","move":"6s+7h","ms":28000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',31,1798726460999,'solo','9c64c5ddcaf4',4,'[{"type":"moved","member":"solo","move":"Ts+3d","ms":29000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',32,1798726461999,'solo','0a935f6b4317',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',33,1798726462999,'solo','16f99193cde9',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',34,1798726463999,'solo','10fd5cd5895e',4,'[{"type":"moved","member":"solo","move":"draw","ms":32000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',35,1798726464999,'solo','a43be915beaf',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',36,1798726465999,'solo','e2d97ccc0c19',4,'[{"type":"moved","member":"solo","move":"draw","ms":34000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',37,1798726466999,'solo','06c080d1a6e3',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',38,1798726467999,'solo','f6ba802cdd93',4,'[{"type":"moved","member":"solo","move":"Ks","ms":36000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',39,1798726468999,'solo','3412b44b0fa7',4,'[{"type":"moved","member":"solo","move":"draw","ms":37000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',40,1798726469999,'solo','2c86ec1bd780',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',41,1798726470999,'solo','a18df2f55ee3',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false}]');
INSERT INTO "log" VALUES('814c91bc0be9579de1452806',42,1798726471999,'solo','b06ee7298d22',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":40000,"covered":false}]');
INSERT INTO "log" VALUES('85aca38e761c24888f6962e7',1,1798726473132,'solo','15w7wdjwhREF',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"cards":"Ks Qc 3d Js 5d Kd 6s 3s 2c Ac Kh 8c Ah 9d 6c 5c 6d Ts Qs 4d 4h 2s Qh 7s 9s 5s As 8h 8d 4c 5h 3c Tc Th 7c 3h 7h 2h Jh Td Jc Qd Kc 2d 8s 6h 9h Jd 9c 7d 4s Ad","deal_number":4,"ranked":false,"daily":null,"starts_at":1798726473132,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('85aca38e761c24888f6962e7',2,1798726473178,'solo','355eb6d255e6',4,'[{"type":"moved","member":"solo","move":"7s+6h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('85aca38e761c24888f6962e7',3,1798726473194,'solo','c39c67d8993f',4,'[{"type":"moved","member":"solo","move":"2s+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('85aca38e761c24888f6962e7',4,1798726473203,'solo','2ef71083ebe0',4,'[{"type":"moved","member":"solo","move":"9h+4s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('85aca38e761c24888f6962e7',5,1798726473222,'solo','4feb82902fe6',4,'[{"type":"undone","member":"solo","moves":1,"ms":0}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',1,1798726403999,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798726403999,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',2,1798726403999,'solo','33958ab5f856',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',3,1798726404999,'solo','f75edca44186',4,'[{"type":"moved","member":"solo","move":"Ks","ms":1000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',4,1798726405999,'solo','f791847309e0',4,'[{"type":"moved","member":"solo","move":"draw","ms":2000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',5,1798726406999,'solo','6771c97b1906',4,'[{"type":"moved","member":"solo","move":"6c+7s","ms":3000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',6,1798726407999,'solo','533d0dfcb704',4,'[{"type":"moved","member":"solo","move":"7c+6s","ms":4000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',7,1798726408999,'solo','9cf2996f7a61',4,'[{"type":"moved","member":"solo","move":"8s+5d","ms":5000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',8,1798726409999,'solo','43f661e64600',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',9,1798726410999,'solo','288fa04fe351',4,'[{"type":"moved","member":"solo","move":"9c+4h","ms":7000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',10,1798726411999,'solo','0d04e6b74e04',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',11,1798726412999,'solo','79557417704e',4,'[{"type":"moved","member":"solo","move":"Qh+Ac","ms":9000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',12,1798726413999,'solo','a8fa87a76a10',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":10000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',13,1798726414999,'solo','6de354e18088',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',14,1798726415999,'solo','157e8c02f4f0',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',15,1798726416999,'solo','83f5e7a66455',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',16,1798726417999,'solo','91f81c5cb7cd',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',17,1798726418999,'solo','28764a9058b8',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',18,1798726419999,'solo','833a71ceb2db',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',19,1798726420999,'solo','0c4a31c50ff6',4,'[{"type":"moved","member":"solo","move":"Td+3s","ms":17000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',20,1798726421999,'solo','0eedfacebb95',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":18000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',21,1798726422999,'solo','9f3544d496ce',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',22,1798726423999,'solo','ab2e880aff9d',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',23,1798726424999,'solo','90fc3f29cd7f',4,'[{"type":"moved","member":"solo","move":"draw","ms":21000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',24,1798726425999,'solo','4df4a4a3f03e',4,'[{"type":"moved","member":"solo","move":"draw","ms":22000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',25,1798726426999,'solo','94be78b492fd',4,'[{"type":"moved","member":"solo","move":"draw","ms":23000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',26,1798726427999,'solo','d205e391e02e',4,'[{"type":"moved","member":"solo","move":"draw","ms":24000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',27,1798726428999,'solo','f98681d59113',4,'[{"type":"moved","member":"solo","move":"6h+7h","ms":25000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',28,1798726429999,'solo','ac68ac7e62bd',4,'[{"type":"moved","member":"solo","move":"Kd","ms":26000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',29,1798726430999,'solo','202fb8f7cfe1',4,'[{"type":"moved","member":"solo","move":"draw","ms":27000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',30,1798726431999,'solo','fb2abe925362',4,'[{"type":"moved","member":"solo","move":"draw","ms":28000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',31,1798726432999,'solo','fa3bdf0aabab',4,'[{"type":"moved","member":"solo","move":"8c+5h","ms":29000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',32,1798726433999,'solo','b82aac293494',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',33,1798726434999,'solo','879d8519c0ce',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',34,1798726435999,'solo','95b491628a20',4,'[{"type":"moved","member":"solo","move":"Kh","ms":32000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',35,1798726436999,'solo','52ed4623ec08',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',36,1798726437999,'solo','7d396d19585d',4,'[{"type":"moved","member":"solo","move":"6d+7d","ms":34000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',37,1798726438999,'solo','1048fec2fec8',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',38,1798726439999,'solo','c734c4a83530',4,'[{"type":"moved","member":"solo","move":"Qs+As","ms":36000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',39,1798726440999,'solo','9179b3b220d6',4,'[{"type":"moved","member":"solo","move":"5c+8d","ms":37000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',40,1798726441999,'solo','a5d20cf80f59',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',41,1798726442999,'solo','2a21323ea51b',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',42,1798726443999,'solo','0408d5b49ec5',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":40000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',43,1798726444999,'solo','754e53c55a5c',4,'[{"type":"moved","member":"solo","move":"draw","ms":41000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',44,1798726445999,'solo','294d4b14e26a',4,'[{"type":"moved","member":"solo","move":"redeal","ms":42000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',45,1798726446999,'solo','720594a61979',4,'[{"type":"moved","member":"solo","move":"draw","ms":43000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',46,1798726447999,'solo','4c38db6563e5',4,'[{"type":"moved","member":"solo","move":"draw","ms":44000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',47,1798726448999,'solo','2a28a16425ac',4,'[{"type":"moved","member":"solo","move":"draw","ms":45000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',48,1798726449999,'solo','bfd8fe381542',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":46000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',49,1798726450999,'solo','24f992d8a98e',4,'[{"type":"moved","member":"solo","move":"draw","ms":47000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',50,1798726451999,'solo','d16d7b6f84f9',4,'[{"type":"moved","member":"solo","move":"draw","ms":48000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',51,1798726452999,'solo','c02be4e3e4ef',4,'[{"type":"moved","member":"solo","move":"draw","ms":49000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',52,1798726453999,'solo','10b673eda3e5',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":50000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',53,1798726454999,'solo','1376ae611eff',4,'[{"type":"moved","member":"solo","move":"draw","ms":51000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',54,1798726455999,'solo','865fde831abe',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":52000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',55,1798726456999,'solo','c513fe391242',4,'[{"type":"moved","member":"solo","move":"draw","ms":53000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',56,1798726457999,'solo','098a34baa7b9',4,'[{"type":"moved","member":"solo","move":"draw","ms":54000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',57,1798726458999,'solo','27079910f800',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":55000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',58,1798726459999,'solo','a25bd1330c47',4,'[{"type":"moved","member":"solo","move":"draw","ms":56000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',59,1798726460999,'solo','5f3fa14b583d',4,'[{"type":"moved","member":"solo","move":"draw","ms":57000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',60,1798726461999,'solo','52038c181ff0',4,'[{"type":"moved","member":"solo","move":"draw","ms":58000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',61,1798726462999,'solo','561b255c7bdc',4,'[{"type":"moved","member":"solo","move":"2c+Jh","ms":59000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',62,1798726463999,'solo','c5e14d369136',4,'[{"type":"moved","member":"solo","move":"Kc","ms":60000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',63,1798726464999,'solo','6c6b9a1c6658',4,'[{"type":"moved","member":"solo","move":"redeal","ms":61000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',64,1798726465999,'solo','1ac66603161f',4,'[{"type":"moved","member":"solo","move":"draw","ms":62000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',65,1798726466999,'solo','d2da0a6279db',4,'[{"type":"moved","member":"solo","move":"draw","ms":63000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',66,1798726467999,'solo','c0d45cf1cff5',4,'[{"type":"moved","member":"solo","move":"Qd+Ah","ms":64000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',67,1798726468999,'solo','7d705c541419',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":2,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Kc 2d Qc 7h 6s 8h Th 4d 7d Jh 9d Js Qs 8s 9c Qd Tc Qh Ts 5d 6h Ks 7c Ad 4h As Jd 8d Ac 6d 3d Kh 6c Td 2s 3c 9h Kd 7s 3s 9s 2c 3h 4c Ah 2h Jc 5h 8c 4s 5s 5c","deal_number":3,"ranked":false,"daily":null,"starts_at":1798726403999,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":1,"points":1275,"taken":0,"moves":65,"dealt":1},"ms":65000,"assisted":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',68,1798726469999,'solo','f10ccd1f7473',4,'[{"type":"moved","member":"solo","move":"draw","ms":66000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',69,1798726470999,'solo','ac4b3d1fc932',4,'[{"type":"moved","member":"solo","move":"draw","ms":67000,"covered":false}]');
INSERT INTO "log" VALUES('b0fa724b6aa77295221cda75',70,1798726471999,'solo','1074683d424b',4,'[{"type":"undone","member":"solo","moves":1,"ms":68000}]');
INSERT INTO "log" VALUES('d08828a5e309f6181903d6ef',1,1798726464348,'solo','_AWI841G-kW4',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"4c 5h 3s Td Kd 3d Kc Ah 8s 2d 3c Jc 4d 5s 6h 6d 7d Ks 8h 9c 9h Tc Qd 4s Qh Qs 7h 7c Ts 7s 8d 2h Jh 9s 9d 5c 5d As 3h 2s Qc 2c 4h 6c Ac Th Js Ad 6s Kh 8c Jd","deal_number":8,"ranked":false,"daily":null,"starts_at":1798726464348,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('d08828a5e309f6181903d6ef',2,1798726464462,'solo','c7e5590f8a3c',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('d08828a5e309f6181903d6ef',3,1798726464816,NULL,'2hlSPmV3yeff',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('d08828a5e309f6181903d6ef',4,1798726464816,NULL,'0Ea7QqSsuFgF',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('fe513c45ae98bcb8f107d704',1,1798726469433,'solo','DqPcSFSUgEoC',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Jc 2h As Jh 5s 2s Jd Th 3d 6h 9s 6d Ts 3s 9d Qc 9h 7h Kc 6s Td Ac Ks 4d Kh Tc 5c Qd 2d 9c 5d 3h Ad 6c Qh 7d 8c Ah 8d 3c 4s 2c 7c 8s 7s 5h Kd Qs Js 4h 4c 8h","deal_number":null,"ranked":true,"daily":"2026-12-31","starts_at":1798726469433,"ends_at":1798765200000,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('fe513c45ae98bcb8f107d704',2,1798726469471,'solo','2778863b658d',4,'[{"type":"moved","member":"solo","move":"draw","ms":38,"covered":false}]');
INSERT INTO "log" VALUES('fe513c45ae98bcb8f107d704',3,1798726469483,'solo','dd2c17fddb6d',4,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":50}]');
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
INSERT INTO "members" VALUES('2ca26e24b2c831d9ae810759','solo','d707f2188b66f733328e72b1d393ecf9','','run:pyramid?',1,1,1798726404999,NULL);
INSERT INTO "members" VALUES('4526e87731a8b91fbaa5a9d8','solo','d707f2188b66f733328e72b1d393ecf9','','pyramid',0,1,1798726464215,NULL);
INSERT INTO "members" VALUES('643c1662c4bced808256f2d8','solo','d707f2188b66f733328e72b1d393ecf9','','pharaoh',1,1,1798726463381,NULL);
INSERT INTO "members" VALUES('6wkx-nznv-734z','kEu8uWeT','guest-bfe4885d173c21a578c67a7d2992badd','Zoë',NULL,0,3,1798726469688,NULL);
INSERT INTO "members" VALUES('6wkx-nznv-734z','xtBPEu2p.8c28b4de71e3883f','d707f2188b66f733328e72b1d393ecf9','Keeper',NULL,0,2,1798726469602,NULL);
INSERT INTO "members" VALUES('70989cbaf98bbac432b33fc6','solo','d707f2188b66f733328e72b1d393ecf9','','pyramid',1,1,1798726464798,NULL);
INSERT INTO "members" VALUES('814c91bc0be9579de1452806','solo','d707f2188b66f733328e72b1d393ecf9','','level:2',1,1,1798726431999,NULL);
INSERT INTO "members" VALUES('85aca38e761c24888f6962e7','solo','d707f2188b66f733328e72b1d393ecf9','','giza',1,1,1798726473132,NULL);
INSERT INTO "members" VALUES('b0fa724b6aa77295221cda75','solo','d707f2188b66f733328e72b1d393ecf9','','run:pyramid?',1,1,1798726403999,NULL);
INSERT INTO "members" VALUES('d08828a5e309f6181903d6ef','solo','d707f2188b66f733328e72b1d393ecf9','','pyramid',0,1,1798726464348,NULL);
INSERT INTO "members" VALUES('fe513c45ae98bcb8f107d704','solo','d707f2188b66f733328e72b1d393ecf9','','pyramid/2026-12-31',1,1,1798726469433,NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	preferences TEXT NOT NULL, 
	active_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('d707f2188b66f733328e72b1d393ecf9','{"theme":"day","nickname":"Keeper"}',1798726473132);
INSERT INTO "players" VALUES('guest-bfe4885d173c21a578c67a7d2992badd','{"nickname":"Zoë"}',1798726469688);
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
	created_at BIGINT NOT NULL, name TEXT DEFAULT '' NOT NULL, 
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
INSERT INTO "results" VALUES('4526e87731a8b91fbaa5a9d8','solo',1,1,'solo','pyramid','passes=2',7,'5358e64c0d37c86bb9b465ed',NULL,0,'gave_up',0,28,1,0,0,0,1,1,1798726464215,1798726464315,NULL);
INSERT INTO "results" VALUES('643c1662c4bced808256f2d8','solo',1,1,'solo','pharaoh','',137,'9d44337567382012000d211a',NULL,0,'won',28,28,31,0,0,0,1,1,1798726463381,1798726463782,NULL);
INSERT INTO "results" VALUES('6wkx-nznv-734z','kEu8uWeT',1,4,'race','pyramid','',NULL,'9a00ada6ddd64c0532a9955d',NULL,1,'gave_up',0,28,1,53,0,0,0,2,1798726472743,1798726472796,NULL);
INSERT INTO "results" VALUES('6wkx-nznv-734z','xtBPEu2p.8c28b4de71e3883f',1,4,'race','pyramid','',NULL,'9a00ada6ddd64c0532a9955d',NULL,1,'gave_up',0,28,1,36,0,0,0,2,1798726472743,1798726472796,NULL);
INSERT INTO "results" VALUES('d08828a5e309f6181903d6ef','solo',1,1,'solo','pyramid','',8,'f25c6e46d514f7d808fccf77',NULL,0,'left',0,28,1,0,0,0,1,1,1798726464348,1798726464816,NULL);
INSERT INTO "results" VALUES('fe513c45ae98bcb8f107d704','solo',1,1,'solo','pyramid','',NULL,'55268fbb7e2f67ff40ab366e','2026-12-31',1,'gave_up',0,28,1,50,0,0,1,1,1798726469433,1798726469483,NULL);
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
INSERT INTO "runs" VALUES('d707f2188b66f733328e72b1d393ecf9','22c0abfd6217ce2c8936724c','pyramid','{}',1275,1,0,'[2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"]]',1798726472950);
INSERT INTO "runs" VALUES('d707f2188b66f733328e72b1d393ecf9','74b84ee88a4b78fe677201c0','pyramid','{}',1275,1,0,'[2,2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"],["draw"]]',1798726471999);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "sessions" VALUES('6d4f430a9871d59d5a14830c6c1487f66bb0f2ebc53d3b1d513a7f3712906511','d707f2188b66f733328e72b1d393ecf9',1798726464152);
INSERT INTO "sessions" VALUES('6d715b217ec5bf699b3952d35242f8ad69b8c02c9179f38ccfa0c66118cf12be','d707f2188b66f733328e72b1d393ecf9',1798726464735);
CREATE TABLE solutions_seen (
	player_id TEXT NOT NULL, 
	level TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, level)
);
INSERT INTO "solutions_seen" VALUES('d707f2188b66f733328e72b1d393ecf9','2',1798726431999);
CREATE TABLE spells (
	began_at BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (began_at)
);
INSERT INTO "spells" VALUES(0,1798726464939);
CREATE TABLE tables (
	code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	snapshot_seq INTEGER NOT NULL, 
	due_at BIGINT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('643c1662c4bced808256f2d8','solo',1,NULL,1798726463381);
INSERT INTO "tables" VALUES('4526e87731a8b91fbaa5a9d8','solo',1,NULL,1798726464215);
INSERT INTO "tables" VALUES('d08828a5e309f6181903d6ef','solo',1,NULL,1798726464348);
INSERT INTO "tables" VALUES('70989cbaf98bbac432b33fc6','solo',1,NULL,1798726464798);
INSERT INTO "tables" VALUES('fe513c45ae98bcb8f107d704','solo',1,NULL,1798726469433);
INSERT INTO "tables" VALUES('6wkx-nznv-734z','friends',4,NULL,1798726469510);
INSERT INTO "tables" VALUES('814c91bc0be9579de1452806','solo',1,NULL,1798726431999);
INSERT INTO "tables" VALUES('2ca26e24b2c831d9ae810759','solo',67,NULL,1798726404999);
INSERT INTO "tables" VALUES('b0fa724b6aa77295221cda75','solo',67,NULL,1798726403999);
INSERT INTO "tables" VALUES('85aca38e761c24888f6962e7','solo',1,NULL,1798726473132);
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
INSERT INTO "tries" VALUES('2ca26e24b2c831d9ae810759',NULL,'pyramid','',2,'ended',0,28,0,1275,1,2,66,67000,0,1798726404999,1798726471999);
INSERT INTO "tries" VALUES('814c91bc0be9579de1452806','2','pyramid','',1819850096,'won',23,28,2,340,0,1,40,40000,1,1798726431999,1798726471999);
INSERT INTO "tries" VALUES('b0fa724b6aa77295221cda75',NULL,'pyramid','',2,'playing',0,28,0,1275,1,2,66,68000,1,1798726403999,1798726471999);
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
CREATE INDEX ix_recordings_player_id ON recordings (player_id);
CREATE INDEX ix_recordings_created_at ON recordings (created_at);
CREATE INDEX ix_results_ended ON results (ended_at);
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
CREATE INDEX ix_reports_at ON reports (at);
CREATE INDEX ix_reports_subject ON reports (subject);
CREATE INDEX ix_reports_player_id ON reports (player_id);
CREATE INDEX ix_report_lines_player_id ON report_lines (player_id);
CREATE INDEX ix_acts_table_code ON acts (table_code);
CREATE INDEX ix_acts_until ON acts (until);
CREATE INDEX ix_acts_at ON acts (at);
CREATE INDEX ix_acts_subject ON acts (subject);
CREATE INDEX ix_acts_player_id ON acts (player_id);
COMMIT;

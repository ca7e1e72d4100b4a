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
INSERT INTO "accounts" VALUES('e0d33ff9b836bf77dbceea6ce3078c49','keeper','keeper','$argon2id$v=19$m=32768,t=3,p=1$lNeZuRkC6rT+SCCquEq1DQ$vk4BNm7zKsPKskDWOP8XMDs9v+y9ft5xzQAX/GPo9eo','d2783d3dfe9f3f38218a422bd571d1056809a1fbc409618b1e359a2f68d036bb',1798523543227);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE chat (
	table_code TEXT NOT NULL, 
	id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	member TEXT, 
	text TEXT NOT NULL, message_key TEXT, message_values TEXT, 
	PRIMARY KEY (table_code, id)
);
INSERT INTO "chat" VALUES('6wjd-fbkv-f9th',200,1798523546451,'joined','ZH-HTvb1.61317f920127789a','','seated','{}');
INSERT INTO "chat" VALUES('6wjd-fbkv-f9th',300,1798523546476,'joined','gBPDUHGy','','seated','{}');
INSERT INTO "chat" VALUES('6wjd-fbkv-f9th',600,1798523549490,'said','ZH-HTvb1.61317f920127789a','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('6wjd-fbkv-f9th',900,1798523549499,'said','gBPDUHGy','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('6wjd-fbkv-f9th',1100,1798523549503,'result',NULL,'','no_score','{"round":1}');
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
INSERT INTO "daily_deals" VALUES('2026-12-29','pyramid','5c Th Jc 7d Qs 3h Ad Jh 4d 6c Tc 7h Kc 9d 6s Ac Ts 5h 7c 2s 6h 2d 8s 4h Qh Kh 3c 3d 8c 4c Td 7s 6d Js Jd Ks 8d Qc 3s 8h 4s 9h Kd 2h Ah 9c As Qd 5d 2c 9s 5s','{"bots":{"casual":{"score":27,"moves":72},"steady":{"score":28,"moves":69},"expert":{"score":28,"moves":69}},"fewest_moves":59}');
CREATE TABLE deal_pool (
	cards TEXT NOT NULL, 
	game TEXT NOT NULL, 
	grade TEXT NOT NULL, 
	PRIMARY KEY (cards)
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
INSERT INTO "level_results" VALUES('e0d33ff9b836bf77dbceea6ce3078c49','1',3,0,'[["Kh","Kc","9h+4d","draw","draw","draw","draw","draw","draw","draw","draw","draw","6h+7d","8s+5c","Kd","draw","draw","draw","draw","5s+8d"]]',1798523549526);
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
INSERT INTO "log" VALUES('0c62370fada691a87a36adce',1,1798523549554,'solo','BqEwliAODS3n',2,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"cards":"Ks Qc 3d Js 5d Kd 6s 3s 2c Ac Kh 8c Ah 9d 6c 5c 6d Ts Qs 4d 4h 2s Qh 7s 9s 5s As 8h 8d 4c 5h 3c Tc Th 7c 3h 7h 2h Jh Td Jc Qd Kc 2d 8s 6h 9h Jd 9c 7d 4s Ad","deal_number":4,"ranked":false,"daily":null,"starts_at":1798523549554,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('0c62370fada691a87a36adce',2,1798523549573,'solo','1fc286537c8c',2,'[{"type":"moved","member":"solo","move":"7s+6h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0c62370fada691a87a36adce',3,1798523549576,'solo','96c95ae8548c',2,'[{"type":"moved","member":"solo","move":"2s+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0c62370fada691a87a36adce',4,1798523549579,'solo','6b363e50331d',2,'[{"type":"moved","member":"solo","move":"9h+4s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0c62370fada691a87a36adce',5,1798523549584,'solo','cd5a81d3dd6c',2,'[{"type":"undone","member":"solo","moves":1,"ms":0}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',1,1798523542795,'solo','w78gAjDDHcbQ',2,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5h 8h 8d 5c 4s Qc Ad Kh Ks Ah 2c 4h 9c 4d 7d 4c 9h Ac 5d 8c Jd Tc 6h 3d Qd As Jh 3h Ts Qs 6s Jc 3c 2h 9s 3s 7s Qh Kc 9d Th 5s 7h 8s Td 2s 6d Js Kd 7c 6c 2d","deal_number":137,"ranked":false,"daily":null,"starts_at":1798523542795,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',2,1798523542831,'solo','27c9932baf05',2,'[{"type":"moved","member":"solo","move":"Tc+3d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',3,1798523542834,'solo','c85f491ec5f7',2,'[{"type":"moved","member":"solo","move":"3h+Ts","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',4,1798523542837,'solo','f1b89bcdf571',2,'[{"type":"moved","member":"solo","move":"Qd+As","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',5,1798523542839,'solo','422d18e37985',2,'[{"type":"moved","member":"solo","move":"Jh+2h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',6,1798523542842,'solo','84550cb88f5d',2,'[{"type":"moved","member":"solo","move":"Ac+Qs","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',7,1798523542848,'solo','72d7ed15ae78',2,'[{"type":"moved","member":"solo","move":"5d+8c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',8,1798523542853,'solo','bebbf915d643',2,'[{"type":"moved","member":"solo","move":"4d+9s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',9,1798523542858,'solo','a9b1ddc47ddd',2,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',10,1798523542863,'solo','63ab73c17353',2,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',11,1798523542867,'solo','17e13dabed3f',2,'[{"type":"moved","member":"solo","move":"6h+7s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',12,1798523542872,'solo','cc1f4d706df9',2,'[{"type":"moved","member":"solo","move":"4c+9h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',13,1798523542876,'solo','f80153a52835',2,'[{"type":"moved","member":"solo","move":"2c+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',14,1798523542880,'solo','f1f301a41df7',2,'[{"type":"moved","member":"solo","move":"4h+9c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',15,1798523542884,'solo','9336c1e31eea',2,'[{"type":"moved","member":"solo","move":"Ks","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',16,1798523542888,'solo','73bd4508740d',2,'[{"type":"moved","member":"solo","move":"Kh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',17,1798523542892,'solo','ec2e861e878c',2,'[{"type":"moved","member":"solo","move":"7d+6s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',18,1798523542896,'solo','bfa12fde8a75',2,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',19,1798523542900,'solo','60a164bc9159',2,'[{"type":"moved","member":"solo","move":"Ah+Qh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',20,1798523542904,'solo','d43ca55299b3',2,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',21,1798523542908,'solo','300252fd24a8',2,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',22,1798523542912,'solo','c5a4238acd68',2,'[{"type":"moved","member":"solo","move":"Kc","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',23,1798523542916,'solo','c304ee0ac0b3',2,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',24,1798523542920,'solo','d45a8ebf069a',2,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',25,1798523542923,'solo','0fd1bd80e689',2,'[{"type":"moved","member":"solo","move":"8d+5c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',26,1798523542926,'solo','721e8b1467c4',2,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',27,1798523542928,'solo','af0a19627573',2,'[{"type":"moved","member":"solo","move":"3c+Th","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',28,1798523542930,'solo','f6f751ae6292',2,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',29,1798523542933,'solo','657574753a78',2,'[{"type":"moved","member":"solo","move":"8h+5s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',30,1798523542935,'solo','e4b12c171835',2,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',31,1798523542937,'solo','1c0e8c6456a5',2,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0ec00e1b4ea6b158ed33a282',32,1798523542939,'solo','7c3daa37dd92',2,'[{"type":"moved","member":"solo","move":"5h+8s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('4baa967a72b39dfb842a22fb',1,1798523546409,'solo','jH43B-tYsUoq',2,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5c Th Jc 7d Qs 3h Ad Jh 4d 6c Tc 7h Kc 9d 6s Ac Ts 5h 7c 2s 6h 2d 8s 4h Qh Kh 3c 3d 8c 4c Td 7s 6d Js Jd Ks 8d Qc 3s 8h 4s 9h Kd 2h Ah 9c As Qd 5d 2c 9s 5s","deal_number":null,"ranked":true,"daily":"2026-12-29","starts_at":1798523546409,"ends_at":1798592400000,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('4baa967a72b39dfb842a22fb',2,1798523546424,'solo','299ff7eb0a24',2,'[{"type":"moved","member":"solo","move":"draw","ms":15,"covered":false}]');
INSERT INTO "log" VALUES('4baa967a72b39dfb842a22fb',3,1798523546427,'solo','53a7a13e4e78',2,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":18}]');
INSERT INTO "log" VALUES('6wjd-fbkv-f9th',1,1798523546438,NULL,'iUtEzYTZ68Br',2,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any"},"members":[],"host":null,"locked":false,"hosts_away":["ZH-HTvb1.61317f920127789a"]}]');
INSERT INTO "log" VALUES('6wjd-fbkv-f9th',2,1798523546451,'ZH-HTvb1.61317f920127789a','884d840a1120',2,'[{"type":"placed","member":"ZH-HTvb1.61317f920127789a","status":"seated","colour":0,"bot":null},{"type":"host_passed","member":"ZH-HTvb1.61317f920127789a","hosts_away":[]}]');
INSERT INTO "log" VALUES('6wjd-fbkv-f9th',3,1798523546476,'gBPDUHGy','3a8dfbd7a84d',2,'[{"type":"placed","member":"gBPDUHGy","status":"seated","colour":1,"bot":null}]');
INSERT INTO "log" VALUES('6wjd-fbkv-f9th',4,1798523546482,'ZH-HTvb1.61317f920127789a','92a62f256175',2,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any"},"members":[{"id":"ZH-HTvb1.61317f920127789a","status":"seated","colour":0,"bot":null,"wins":0,"points":0},{"id":"gBPDUHGy","status":"seated","colour":1,"bot":null,"wins":0,"points":0}],"host":"ZH-HTvb1.61317f920127789a","locked":false,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"race","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Jh Kc 6c Js Qs Tc Ks 5h Ah 6d 4h Qc 6h Th Ac Ad 7d 8d Td 8s Kh 3c 2s 4s 7s Jc 9d 2d Ts 5c 3s 9c Kd As 5d 6s 2c 8c 7h 5s Jd 2h 3d 8h 9h 7c 9s 4d 4c Qh 3h","deal_number":null,"ranked":true,"daily":null,"starts_at":1798523549482,"ends_at":1798523849482,"players":["ZH-HTvb1.61317f920127789a","gBPDUHGy"]}]');
INSERT INTO "log" VALUES('6wjd-fbkv-f9th',5,1798523549484,NULL,'NiW7z5uuL-2G',2,'[{"type":"play_began"}]');
INSERT INTO "log" VALUES('6wjd-fbkv-f9th',6,1798523549490,'ZH-HTvb1.61317f920127789a','ae3ad1f2bcc3',2,'[{"type":"said","member":"ZH-HTvb1.61317f920127789a"}]');
INSERT INTO "log" VALUES('6wjd-fbkv-f9th',7,1798523549493,'ZH-HTvb1.61317f920127789a','ea2506862b29',2,'[{"type":"moved","member":"ZH-HTvb1.61317f920127789a","move":"draw","ms":11,"covered":false}]');
INSERT INTO "log" VALUES('6wjd-fbkv-f9th',8,1798523549496,'ZH-HTvb1.61317f920127789a','0b5ab062c9c2',2,'[{"type":"board_ended","member":"ZH-HTvb1.61317f920127789a","state":"gave_up","ms":14}]');
INSERT INTO "log" VALUES('6wjd-fbkv-f9th',9,1798523549499,'gBPDUHGy','b4aca051c2bd',2,'[{"type":"said","member":"gBPDUHGy"}]');
INSERT INTO "log" VALUES('6wjd-fbkv-f9th',10,1798523549501,'gBPDUHGy','0f4c04563450',2,'[{"type":"moved","member":"gBPDUHGy","move":"draw","ms":19,"covered":false}]');
INSERT INTO "log" VALUES('6wjd-fbkv-f9th',11,1798523549503,'gBPDUHGy','32138ef72001',2,'[{"type":"board_ended","member":"gBPDUHGy","state":"gave_up","ms":21},{"type":"round_ended","winners":[]}]');
INSERT INTO "log" VALUES('70e69cce255b84366aca0fcb',1,1798523543276,'solo','1O52q_Pk-s7g',2,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"3d 8s 4s 9d 5d 8h 6h 2c 2s 2d Qh Td Ah Qs 9h Tc 7s Qc Ts Kc 6c Ks Kd 5h 9c Qd Jh 5c Jc Ad 7h As 4h 8c Jd 8d 9s 7c Th 3h Kh 4c 3s 2h 4d 3c 6d 7d Js Ac 6s 5s","deal_number":7,"ranked":false,"daily":null,"starts_at":1798523543276,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('70e69cce255b84366aca0fcb',2,1798523543312,'solo','2d1b37c5ae68',2,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('70e69cce255b84366aca0fcb',3,1798523543320,'solo','fb4c0ff18e89',2,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":0}]');
INSERT INTO "log" VALUES('70e69cce255b84366aca0fcb',4,1798523543339,NULL,'7dVJhYKd96iD',2,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('70e69cce255b84366aca0fcb',5,1798523543339,NULL,'oDIn-oAyJpde',2,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('92aa6a57488698313c20c6cd',1,1798523543332,'solo','kQmRSQXjrDKR',2,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"4c 5h 3s Td Kd 3d Kc Ah 8s 2d 3c Jc 4d 5s 6h 6d 7d Ks 8h 9c 9h Tc Qd 4s Qh Qs 7h 7c Ts 7s 8d 2h Jh 9s 9d 5c 5d As 3h 2s Qc 2c 4h 6c Ac Th Js Ad 6s Kh 8c Jd","deal_number":8,"ranked":false,"daily":null,"starts_at":1798523543332,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('92aa6a57488698313c20c6cd',2,1798523543362,'solo','ebe6ba90a9ae',2,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('92aa6a57488698313c20c6cd',3,1798523543681,NULL,'U48OOnliqGr5',2,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('92aa6a57488698313c20c6cd',4,1798523543688,NULL,'MKrdo_e-LTlb',2,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('9761591c164b7b86ece9fe6b',1,1798523543669,'solo','tqyDAuEr5Ygt',2,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5c 8s 7d 2d 6h 9h 6d Ac Jh 2h 8c Ah 7c 8h 6s Qd 4s 7s Kd Jd As Ad 2s 4c Ts 3h Qc 9d 4h Qh 5h Ks 6c 3s Th 5d 5s Tc Td 9c 9s 3c Kh Kc 2c 3d Jc 8d Qs Js 4d 7h","deal_number":9,"ranked":false,"daily":null,"starts_at":1798523543669,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('9761591c164b7b86ece9fe6b',2,1798523543719,'solo','4807d174ebde',2,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
CREATE TABLE members (
	table_code TEXT NOT NULL, 
	member TEXT NOT NULL, 
	player_id TEXT, 
	name TEXT NOT NULL, 
	shelf TEXT, 
	current BOOLEAN NOT NULL, 
	joined_seq INTEGER NOT NULL, 
	active_at BIGINT NOT NULL, 
	PRIMARY KEY (table_code, member)
)
 WITHOUT ROWID

;
INSERT INTO "members" VALUES('0c62370fada691a87a36adce','solo','e0d33ff9b836bf77dbceea6ce3078c49','','giza',1,1,1798523549554);
INSERT INTO "members" VALUES('0ec00e1b4ea6b158ed33a282','solo','e0d33ff9b836bf77dbceea6ce3078c49','','pharaoh',1,1,1798523542795);
INSERT INTO "members" VALUES('4baa967a72b39dfb842a22fb','solo','e0d33ff9b836bf77dbceea6ce3078c49','','pyramid/2026-12-29',1,1,1798523546409);
INSERT INTO "members" VALUES('6wjd-fbkv-f9th','ZH-HTvb1.61317f920127789a','e0d33ff9b836bf77dbceea6ce3078c49','Keeper',NULL,0,2,1798523546451);
INSERT INTO "members" VALUES('6wjd-fbkv-f9th','gBPDUHGy','guest-3dd0c36c89e2c2ce1c2b0aa9e3af4d72','Zoë',NULL,0,3,1798523546476);
INSERT INTO "members" VALUES('70e69cce255b84366aca0fcb','solo','e0d33ff9b836bf77dbceea6ce3078c49','','pyramid',0,1,1798523543276);
INSERT INTO "members" VALUES('92aa6a57488698313c20c6cd','solo','e0d33ff9b836bf77dbceea6ce3078c49','','pyramid',0,1,1798523543332);
INSERT INTO "members" VALUES('9761591c164b7b86ece9fe6b','solo','e0d33ff9b836bf77dbceea6ce3078c49','','pyramid',1,1,1798523543669);
CREATE TABLE players (
	id TEXT NOT NULL, 
	preferences TEXT NOT NULL, 
	active_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('e0d33ff9b836bf77dbceea6ce3078c49','{"theme":"day","nickname":"Keeper"}',1798523549554);
INSERT INTO "players" VALUES('guest-3dd0c36c89e2c2ce1c2b0aa9e3af4d72','{"nickname":"Zoë"}',1798523546476);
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
INSERT INTO "results" VALUES('0ec00e1b4ea6b158ed33a282','solo',1,1,'solo','pharaoh','',137,'9d44337567382012000d211a',NULL,0,'won',28,28,31,0,0,0,1,1,1798523542795,1798523542939,NULL);
INSERT INTO "results" VALUES('4baa967a72b39dfb842a22fb','solo',1,1,'solo','pyramid','',NULL,'03b1956c2017c3b5f9f7182a','2026-12-29',1,'gave_up',0,28,1,18,0,0,1,1,1798523546409,1798523546427,NULL);
INSERT INTO "results" VALUES('6wjd-fbkv-f9th','ZH-HTvb1.61317f920127789a',1,4,'race','pyramid','',NULL,'1b7c7097cfd514df488ff66e',NULL,1,'gave_up',0,28,1,14,0,0,0,2,1798523549482,1798523549503,NULL);
INSERT INTO "results" VALUES('6wjd-fbkv-f9th','gBPDUHGy',1,4,'race','pyramid','',NULL,'1b7c7097cfd514df488ff66e',NULL,1,'gave_up',0,28,1,21,0,0,0,2,1798523549482,1798523549503,NULL);
INSERT INTO "results" VALUES('70e69cce255b84366aca0fcb','solo',1,1,'solo','pyramid','passes=2',7,'5358e64c0d37c86bb9b465ed',NULL,0,'gave_up',0,28,1,0,0,0,1,1,1798523543276,1798523543320,NULL);
INSERT INTO "results" VALUES('92aa6a57488698313c20c6cd','solo',1,1,'solo','pyramid','',8,'f25c6e46d514f7d808fccf77',NULL,0,'left',0,28,1,0,0,0,1,1,1798523543332,1798523543681,NULL);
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
INSERT INTO "runs" VALUES('e0d33ff9b836bf77dbceea6ce3078c49','22c0abfd6217ce2c8936724c','pyramid','{}',1275,1,0,'[2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"]]',1798523549543);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "sessions" VALUES('67afea45ad69a44a19799358e60dc551150816ceb77b94372497e4c97eefda9e','e0d33ff9b836bf77dbceea6ce3078c49',1798523543227);
INSERT INTO "sessions" VALUES('bd6d812e84847e363324dd951ba321c02a5ecc56a9bc2fa132a361e1c7c4eb84','e0d33ff9b836bf77dbceea6ce3078c49',1798523543598);
CREATE TABLE tables (
	code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	snapshot_seq INTEGER NOT NULL, 
	due_at BIGINT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('0ec00e1b4ea6b158ed33a282','solo',1,NULL,1798523542795);
INSERT INTO "tables" VALUES('70e69cce255b84366aca0fcb','solo',1,NULL,1798523543276);
INSERT INTO "tables" VALUES('92aa6a57488698313c20c6cd','solo',1,NULL,1798523543332);
INSERT INTO "tables" VALUES('9761591c164b7b86ece9fe6b','solo',1,NULL,1798523543669);
INSERT INTO "tables" VALUES('4baa967a72b39dfb842a22fb','solo',1,NULL,1798523546409);
INSERT INTO "tables" VALUES('6wjd-fbkv-f9th','friends',4,NULL,1798523546438);
INSERT INTO "tables" VALUES('0c62370fada691a87a36adce','solo',1,NULL,1798523549554);
CREATE UNIQUE INDEX ix_accounts_username_key ON accounts (username_key);
CREATE INDEX ix_chat_at ON chat (at);
CREATE INDEX ix_deal_pool_choice ON deal_pool (game, grade);
CREATE INDEX ix_members_shelf ON members (shelf, player_id);
CREATE INDEX ix_players_active_at ON players (active_at);
CREATE INDEX ix_sessions_player_id ON sessions (player_id);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_tables_friends ON tables (kind, code, created_at) WHERE kind = 'friends';
CREATE INDEX ix_members_player ON members (player_id, current, active_at);
CREATE INDEX ix_results_daily ON results (daily, game, ranked, score, score_ms, moves);
COMMIT;

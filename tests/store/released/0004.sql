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
INSERT INTO "accounts" VALUES('1fb08eb6bd8ca6e342c2705b203325bf','keeper','keeper','$argon2id$v=19$m=32768,t=3,p=1$8T/sXPAX9I4yI1m8IUF0NQ$7IU/tjE3e379Qi2TW/U3lpcHmavyK1thD0vfsuAMqrI','f72615e2c3c84bcbf1907cb21ade76c0edd8232ff645542770786bb3c5e070ad',1798562430730);
CREATE TABLE activity (
	day INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	returning_players INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	races INTEGER NOT NULL, 
	counted_at BIGINT NOT NULL, 
	PRIMARY KEY (day)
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
INSERT INTO "chat" VALUES('5chr-zr4v-mxzz',200,1798562432155,'joined','bpEI2eAg.bb248810d75104cb','','seated','{}');
INSERT INTO "chat" VALUES('5chr-zr4v-mxzz',300,1798562432171,'joined','PDKlO_pj','','seated','{}');
INSERT INTO "chat" VALUES('5chr-zr4v-mxzz',600,1798562435189,'said','bpEI2eAg.bb248810d75104cb','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('5chr-zr4v-mxzz',900,1798562435198,'said','PDKlO_pj','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('5chr-zr4v-mxzz',1100,1798562435203,'result',NULL,'','no_score','{"round":1}');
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
INSERT INTO "daily_deals" VALUES('2026-12-29','pyramid','Jh Ah 5c Kh 6h Ks 9c 9d 2s 4s 5h 4d 8h Kd 7c 7s Js As Kc Jc 2c Qs 2h Ad 6s 9h 8d 5d 6d Jd Qc Td 4h 5s 8c Qd 7h 8s Ts 3s 6c 3d 9s 3c 3h Ac 7d 2d Tc 4c Qh Th','{"bots":{"casual":{"score":18,"moves":34},"steady":{"score":28,"moves":59},"expert":{"score":28,"moves":59}},"fewest_moves":58}');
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
INSERT INTO "level_results" VALUES('1fb08eb6bd8ca6e342c2705b203325bf','1',3,0,'[["Kh","Kc","9h+4d","draw","draw","draw","draw","draw","draw","draw","draw","draw","6h+7d","8s+5c","Kd","draw","draw","draw","draw","5s+8d"]]',1798562435233);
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
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',1,1798562430452,'solo','5bCyggBuDChH',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5h 8h 8d 5c 4s Qc Ad Kh Ks Ah 2c 4h 9c 4d 7d 4c 9h Ac 5d 8c Jd Tc 6h 3d Qd As Jh 3h Ts Qs 6s Jc 3c 2h 9s 3s 7s Qh Kc 9d Th 5s 7h 8s Td 2s 6d Js Kd 7c 6c 2d","deal_number":137,"ranked":false,"daily":null,"starts_at":1798562430452,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',2,1798562430496,'solo','3e5dae472674',3,'[{"type":"moved","member":"solo","move":"Tc+3d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',3,1798562430499,'solo','a307934eb1f2',3,'[{"type":"moved","member":"solo","move":"3h+Ts","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',4,1798562430503,'solo','efcf3371f193',3,'[{"type":"moved","member":"solo","move":"Qd+As","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',5,1798562430505,'solo','b08b7652b849',3,'[{"type":"moved","member":"solo","move":"Jh+2h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',6,1798562430511,'solo','0c92b2b9674a',3,'[{"type":"moved","member":"solo","move":"Ac+Qs","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',7,1798562430515,'solo','09760fe9f034',3,'[{"type":"moved","member":"solo","move":"5d+8c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',8,1798562430519,'solo','2fafaa4bf25f',3,'[{"type":"moved","member":"solo","move":"4d+9s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',9,1798562430522,'solo','b86f69d7835e',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',10,1798562430526,'solo','3842c5cc9ad0',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',11,1798562430532,'solo','03c2aceac379',3,'[{"type":"moved","member":"solo","move":"6h+7s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',12,1798562430535,'solo','920c3913efe1',3,'[{"type":"moved","member":"solo","move":"4c+9h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',13,1798562430538,'solo','53f605d74513',3,'[{"type":"moved","member":"solo","move":"2c+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',14,1798562430546,'solo','fabd18c34172',3,'[{"type":"moved","member":"solo","move":"4h+9c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',15,1798562430551,'solo','0bfc830caa38',3,'[{"type":"moved","member":"solo","move":"Ks","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',16,1798562430556,'solo','d46d4a0031b8',3,'[{"type":"moved","member":"solo","move":"Kh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',17,1798562430558,'solo','419d3e18208f',3,'[{"type":"moved","member":"solo","move":"7d+6s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',18,1798562430567,'solo','c607d25447c4',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',19,1798562430569,'solo','68359b319123',3,'[{"type":"moved","member":"solo","move":"Ah+Qh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',20,1798562430571,'solo','96007bfe1ac7',3,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',21,1798562430574,'solo','fd1461fc8f7e',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',22,1798562430578,'solo','9004a62f011f',3,'[{"type":"moved","member":"solo","move":"Kc","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',23,1798562430579,'solo','82457d6c44c6',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',24,1798562430582,'solo','be1cce002b1c',3,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',25,1798562430584,'solo','0fac31abb79d',3,'[{"type":"moved","member":"solo","move":"8d+5c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',26,1798562430587,'solo','ffa6c006f091',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',27,1798562430595,'solo','249b3f1e99fd',3,'[{"type":"moved","member":"solo","move":"3c+Th","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',28,1798562430599,'solo','44fbd5b4c388',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',29,1798562430603,'solo','7fa832c0fe50',3,'[{"type":"moved","member":"solo","move":"8h+5s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',30,1798562430605,'solo','a68ed357c1e4',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',31,1798562430611,'solo','2194e4ba4f14',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('061d44cc06eb675b2b74bc6e',32,1798562430615,'solo','a9918286ece8',3,'[{"type":"moved","member":"solo","move":"5h+8s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0969ca49304f2e4774b7fe52',1,1798562435256,'solo','sedkH06-Y6lA',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"cards":"Ks Qc 3d Js 5d Kd 6s 3s 2c Ac Kh 8c Ah 9d 6c 5c 6d Ts Qs 4d 4h 2s Qh 7s 9s 5s As 8h 8d 4c 5h 3c Tc Th 7c 3h 7h 2h Jh Td Jc Qd Kc 2d 8s 6h 9h Jd 9c 7d 4s Ad","deal_number":4,"ranked":false,"daily":null,"starts_at":1798562435256,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('0969ca49304f2e4774b7fe52',2,1798562435277,'solo','aa95a984b950',3,'[{"type":"moved","member":"solo","move":"7s+6h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0969ca49304f2e4774b7fe52',3,1798562435279,'solo','df2e1695b476',3,'[{"type":"moved","member":"solo","move":"2s+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0969ca49304f2e4774b7fe52',4,1798562435281,'solo','d4209b73ebc5',3,'[{"type":"moved","member":"solo","move":"9h+4s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0969ca49304f2e4774b7fe52',5,1798562435282,'solo','2442a8d0b2ca',3,'[{"type":"undone","member":"solo","moves":1,"ms":0}]');
INSERT INTO "log" VALUES('593bbf6dc7b78982b86592fb',1,1798562430933,'solo','J99LjIFj4EVn',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5c 8s 7d 2d 6h 9h 6d Ac Jh 2h 8c Ah 7c 8h 6s Qd 4s 7s Kd Jd As Ad 2s 4c Ts 3h Qc 9d 4h Qh 5h Ks 6c 3s Th 5d 5s Tc Td 9c 9s 3c Kh Kc 2c 3d Jc 8d Qs Js 4d 7h","deal_number":9,"ranked":false,"daily":null,"starts_at":1798562430933,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('593bbf6dc7b78982b86592fb',2,1798562430986,'solo','13d5b933e263',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('5chr-zr4v-mxzz',1,1798562432139,NULL,'wtwZlZNFH4oJ',3,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any"},"members":[],"host":null,"locked":false,"hosts_away":["bpEI2eAg.bb248810d75104cb"]}]');
INSERT INTO "log" VALUES('5chr-zr4v-mxzz',2,1798562432155,'bpEI2eAg.bb248810d75104cb','3ec727be5ea1',3,'[{"type":"placed","member":"bpEI2eAg.bb248810d75104cb","status":"seated","colour":0,"bot":null},{"type":"host_passed","member":"bpEI2eAg.bb248810d75104cb","hosts_away":[]}]');
INSERT INTO "log" VALUES('5chr-zr4v-mxzz',3,1798562432171,'PDKlO_pj','6ce4935af14e',3,'[{"type":"placed","member":"PDKlO_pj","status":"seated","colour":1,"bot":null}]');
INSERT INTO "log" VALUES('5chr-zr4v-mxzz',4,1798562432180,'bpEI2eAg.bb248810d75104cb','05260eedad70',3,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any"},"members":[{"id":"bpEI2eAg.bb248810d75104cb","status":"seated","colour":0,"bot":null,"wins":0,"points":0},{"id":"PDKlO_pj","status":"seated","colour":1,"bot":null,"wins":0,"points":0}],"host":"bpEI2eAg.bb248810d75104cb","locked":false,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"race","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"2h 4h 7h 8d 6s 6c Td 7d 8h Ah 4c Th 5s 8c Ad 3h Jc As Kc Kd 2d 8s Kh Jd 6d 4s 3c 9c Tc 4d 5d Ac Js 3s Jh Ks 5h Qh 9s 2c 9h 6h 9d Qd Ts 7s 5c Qc 2s Qs 7c 3d","deal_number":null,"ranked":true,"daily":null,"starts_at":1798562435180,"ends_at":1798562735180,"players":["bpEI2eAg.bb248810d75104cb","PDKlO_pj"]}]');
INSERT INTO "log" VALUES('5chr-zr4v-mxzz',5,1798562435180,NULL,'zUAZzg6xpIbK',3,'[{"type":"play_began"}]');
INSERT INTO "log" VALUES('5chr-zr4v-mxzz',6,1798562435189,'bpEI2eAg.bb248810d75104cb','62e835be1f4c',3,'[{"type":"said","member":"bpEI2eAg.bb248810d75104cb"}]');
INSERT INTO "log" VALUES('5chr-zr4v-mxzz',7,1798562435192,'bpEI2eAg.bb248810d75104cb','4604d8dcc203',3,'[{"type":"moved","member":"bpEI2eAg.bb248810d75104cb","move":"draw","ms":12,"covered":false}]');
INSERT INTO "log" VALUES('5chr-zr4v-mxzz',8,1798562435194,'bpEI2eAg.bb248810d75104cb','256435741ad0',3,'[{"type":"board_ended","member":"bpEI2eAg.bb248810d75104cb","state":"gave_up","ms":14}]');
INSERT INTO "log" VALUES('5chr-zr4v-mxzz',9,1798562435198,'PDKlO_pj','2328a88cd12b',3,'[{"type":"said","member":"PDKlO_pj"}]');
INSERT INTO "log" VALUES('5chr-zr4v-mxzz',10,1798562435201,'PDKlO_pj','16fa8e1e3e13',3,'[{"type":"moved","member":"PDKlO_pj","move":"draw","ms":21,"covered":false}]');
INSERT INTO "log" VALUES('5chr-zr4v-mxzz',11,1798562435203,'PDKlO_pj','785db51e7568',3,'[{"type":"board_ended","member":"PDKlO_pj","state":"gave_up","ms":23},{"type":"round_ended","winners":[]}]');
INSERT INTO "log" VALUES('a594349dc15e3c54027a8fe0',1,1798562432103,'solo','kzj0DBHV6CXA',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Jh Ah 5c Kh 6h Ks 9c 9d 2s 4s 5h 4d 8h Kd 7c 7s Js As Kc Jc 2c Qs 2h Ad 6s 9h 8d 5d 6d Jd Qc Td 4h 5s 8c Qd 7h 8s Ts 3s 6c 3d 9s 3c 3h Ac 7d 2d Tc 4c Qh Th","deal_number":null,"ranked":true,"daily":"2026-12-29","starts_at":1798562432103,"ends_at":1798592400000,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('a594349dc15e3c54027a8fe0',2,1798562432121,'solo','3f2ad97f23bd',3,'[{"type":"moved","member":"solo","move":"draw","ms":18,"covered":false}]');
INSERT INTO "log" VALUES('a594349dc15e3c54027a8fe0',3,1798562432124,'solo','cec32b11fbf9',3,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":21}]');
INSERT INTO "log" VALUES('b6121477ec7c98fb75703a49',1,1798562430776,'solo','CudhA4pw6idN',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"4c 5h 3s Td Kd 3d Kc Ah 8s 2d 3c Jc 4d 5s 6h 6d 7d Ks 8h 9c 9h Tc Qd 4s Qh Qs 7h 7c Ts 7s 8d 2h Jh 9s 9d 5c 5d As 3h 2s Qc 2c 4h 6c Ac Th Js Ad 6s Kh 8c Jd","deal_number":8,"ranked":false,"daily":null,"starts_at":1798562430776,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('b6121477ec7c98fb75703a49',2,1798562430790,'solo','72526b8018db',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('b6121477ec7c98fb75703a49',3,1798562430953,NULL,'8kWfTxro7Nuy',3,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('b6121477ec7c98fb75703a49',4,1798562430953,NULL,'7ZVBTHmBuwbu',3,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('f9feb9ce02b517f2c703ad75',1,1798562430755,'solo','FqsYUf8vwTlT',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"3d 8s 4s 9d 5d 8h 6h 2c 2s 2d Qh Td Ah Qs 9h Tc 7s Qc Ts Kc 6c Ks Kd 5h 9c Qd Jh 5c Jc Ad 7h As 4h 8c Jd 8d 9s 7c Th 3h Kh 4c 3s 2h 4d 3c 6d 7d Js Ac 6s 5s","deal_number":7,"ranked":false,"daily":null,"starts_at":1798562430755,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('f9feb9ce02b517f2c703ad75',2,1798562430770,'solo','532fd9b5a819',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('f9feb9ce02b517f2c703ad75',3,1798562430772,'solo','26a440d320d1',3,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":0}]');
INSERT INTO "log" VALUES('f9feb9ce02b517f2c703ad75',4,1798562430779,NULL,'hgcIIGOCirXp',3,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('f9feb9ce02b517f2c703ad75',5,1798562430783,NULL,'SQ_b4M0nXWGn',3,'[{"type":"shelved","set_aside":true}]');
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
INSERT INTO "members" VALUES('061d44cc06eb675b2b74bc6e','solo','1fb08eb6bd8ca6e342c2705b203325bf','','pharaoh',1,1,1798562430452,NULL);
INSERT INTO "members" VALUES('0969ca49304f2e4774b7fe52','solo','1fb08eb6bd8ca6e342c2705b203325bf','','giza',1,1,1798562435256,NULL);
INSERT INTO "members" VALUES('593bbf6dc7b78982b86592fb','solo','1fb08eb6bd8ca6e342c2705b203325bf','','pyramid',1,1,1798562430933,NULL);
INSERT INTO "members" VALUES('5chr-zr4v-mxzz','PDKlO_pj','guest-fd8c6e238f682509f81cea6a39c0d919','Zoë',NULL,0,3,1798562432171,NULL);
INSERT INTO "members" VALUES('5chr-zr4v-mxzz','bpEI2eAg.bb248810d75104cb','1fb08eb6bd8ca6e342c2705b203325bf','Keeper',NULL,0,2,1798562432155,NULL);
INSERT INTO "members" VALUES('a594349dc15e3c54027a8fe0','solo','1fb08eb6bd8ca6e342c2705b203325bf','','pyramid/2026-12-29',1,1,1798562432103,NULL);
INSERT INTO "members" VALUES('b6121477ec7c98fb75703a49','solo','1fb08eb6bd8ca6e342c2705b203325bf','','pyramid',0,1,1798562430776,NULL);
INSERT INTO "members" VALUES('f9feb9ce02b517f2c703ad75','solo','1fb08eb6bd8ca6e342c2705b203325bf','','pyramid',0,1,1798562430755,NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	preferences TEXT NOT NULL, 
	active_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('1fb08eb6bd8ca6e342c2705b203325bf','{"theme":"day","nickname":"Keeper"}',1798562435256);
INSERT INTO "players" VALUES('guest-fd8c6e238f682509f81cea6a39c0d919','{"nickname":"Zoë"}',1798562432171);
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
	daily TEXT, 
	script TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	score SMALLINT NOT NULL, 
	score_ms BIGINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (code)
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
INSERT INTO "results" VALUES('061d44cc06eb675b2b74bc6e','solo',1,1,'solo','pharaoh','',137,'9d44337567382012000d211a',NULL,0,'won',28,28,31,0,0,0,1,1,1798562430452,1798562430615,NULL);
INSERT INTO "results" VALUES('5chr-zr4v-mxzz','PDKlO_pj',1,4,'race','pyramid','',NULL,'775a78d312e5d61ec6ebe025',NULL,1,'gave_up',0,28,1,23,0,0,0,2,1798562435180,1798562435203,NULL);
INSERT INTO "results" VALUES('5chr-zr4v-mxzz','bpEI2eAg.bb248810d75104cb',1,4,'race','pyramid','',NULL,'775a78d312e5d61ec6ebe025',NULL,1,'gave_up',0,28,1,14,0,0,0,2,1798562435180,1798562435203,NULL);
INSERT INTO "results" VALUES('a594349dc15e3c54027a8fe0','solo',1,1,'solo','pyramid','',NULL,'e70ef7d7a7577e3c41010a5a','2026-12-29',1,'gave_up',0,28,1,21,0,0,1,1,1798562432103,1798562432124,NULL);
INSERT INTO "results" VALUES('b6121477ec7c98fb75703a49','solo',1,1,'solo','pyramid','',8,'f25c6e46d514f7d808fccf77',NULL,0,'left',0,28,1,0,0,0,1,1,1798562430776,1798562430953,NULL);
INSERT INTO "results" VALUES('f9feb9ce02b517f2c703ad75','solo',1,1,'solo','pyramid','passes=2',7,'5358e64c0d37c86bb9b465ed',NULL,0,'gave_up',0,28,1,0,0,0,1,1,1798562430755,1798562430772,NULL);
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
INSERT INTO "runs" VALUES('1fb08eb6bd8ca6e342c2705b203325bf','22c0abfd6217ce2c8936724c','pyramid','{}',1275,1,0,'[2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"]]',1798562435245);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "sessions" VALUES('b1e3757b296e455dbbf7b9e0062bc6ad2c245b6cd0d17dd05c00bfd244b9c92c','1fb08eb6bd8ca6e342c2705b203325bf',1798562430730);
INSERT INTO "sessions" VALUES('c1d950a73ac5c6cb2f08c3b6590ad2309fdbd5742d122c2914358906c0b1fd91','1fb08eb6bd8ca6e342c2705b203325bf',1798562430902);
CREATE TABLE tables (
	code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	snapshot_seq INTEGER NOT NULL, 
	due_at BIGINT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('061d44cc06eb675b2b74bc6e','solo',1,NULL,1798562430452);
INSERT INTO "tables" VALUES('f9feb9ce02b517f2c703ad75','solo',1,NULL,1798562430755);
INSERT INTO "tables" VALUES('b6121477ec7c98fb75703a49','solo',1,NULL,1798562430776);
INSERT INTO "tables" VALUES('593bbf6dc7b78982b86592fb','solo',1,NULL,1798562430933);
INSERT INTO "tables" VALUES('a594349dc15e3c54027a8fe0','solo',1,NULL,1798562432103);
INSERT INTO "tables" VALUES('5chr-zr4v-mxzz','friends',4,NULL,1798562432139);
INSERT INTO "tables" VALUES('0969ca49304f2e4774b7fe52','solo',1,NULL,1798562435256);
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
COMMIT;
